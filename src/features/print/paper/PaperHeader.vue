<script setup lang="ts">
import { computed } from 'vue';
import QrCode from '@/kit/links/QrCode.vue';
import { t } from '../messages';
import { mayCarryCode, type Page } from '@/core/sheets/sheet';

const { page } = defineProps<{ page: Page; title: string; code?: string }>();

/** A shorter link's code can be small, and a shorter title large. */
const SHORT = { link: 150, title: 28 };

const subtitle = computed(() => {
  const { body, isKey, order, part, parts } = page;
  return [
    t(`kind.${body.type === 'fillIn' ? 'crossword' : body.type}`),
    order && t(`paper.order.${order}`),
    parts > 1 && t('paper.part', { part, parts }),
    isKey && t('paper.key'),
  ]
    .filter(Boolean)
    .join(' · ');
});

const task = computed(() => {
  const { body } = page;
  if (body.type === 'test' && body.wantsArticles)
    return `${t('paper.task.test')} ${t('paper.task.articles')}`;
  if (body.type !== 'search') return t(`paper.task.${body.type}`);
  const ways = t(body.ways.diagonals ? 'paper.task.slanting' : 'paper.task.search');
  return body.ways.backwards ? `${ways} ${t('paper.task.backwards')}` : ways;
});
</script>

<template>
  <div class="header flex flex-none" :class="{ key: page.isKey }">
    <div class="text flex min-w-0 flex-1 flex-col justify-between">
      <div>
        <h2 :class="{ long: title.length > SHORT.title }" translate="no">{{ title }}</h2>
        <p class="subtitle">{{ subtitle }}</p>
      </div>
      <template v-if="!page.isKey">
        <p class="lines flex nowrap">
          {{ t('paper.name') }}
          <span class="name" />
          {{ t('paper.date') }}
          <span />
        </p>
        <p class="task">{{ task }}</p>
      </template>
    </div>
    <QrCode
      v-if="code && mayCarryCode(page)"
      :class="{ small: code.length <= SHORT.link }"
      :text="code"
      :label="t('paper.code')"
    />
  </div>
</template>

<style scoped>
.header {
  min-height: var(--header);
  gap: 2mm;
  padding-bottom: 2mm;
}

.key {
  min-height: 20mm;
}

.text {
  padding-bottom: 1mm;
}

h2 {
  font-size: var(--text-2xl);
}

.long {
  font-size: var(--print-m);
  line-height: 1.15;
}

.subtitle {
  font-weight: 700;
}

.lines {
  align-items: baseline;
  gap: 2mm;
  padding-top: 3mm;
}

.lines span {
  flex: 1;
  border-bottom: 0.25mm solid;
}

.lines .name {
  flex: 2.4;
  margin-right: 2mm;
}

.task {
  font-size: var(--print-s);
}

svg {
  width: 36mm;
  height: 36mm;
}

.small {
  width: 26mm;
  height: 26mm;
}
</style>
