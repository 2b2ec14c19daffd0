<script setup lang="ts">
import { ChevronRight, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { language } from '@/platform/i18n';
import { ok } from '@/core/lib/result';
import { builtInList, firstThemeId } from '@/kit/lists/builtInLists';
import { loadPackedList } from '@/kit/lists/library';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import { useProgress } from '@/kit/progress/useProgress';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { currentListId, lastChosen } from '@/kit/lists/currentList';
import { describeProgress } from '../describeProgress';
import PracticePicture from '../PracticePicture.vue';

const current = useJob(
  async () => {
    const id = await currentListId();
    return id === undefined ? ok(null) : loadPackedList(id);
  },
  { input: () => [lastChosen.value?.id] },
);
const list = computed(() => current.lastValue ?? undefined);
const progress = useProgress(() => list.value);
const theme = computed(() => builtInList(firstThemeId(language.value)));
</script>

<template>
  <section class="flex flex-col justify-center rounded bg-paper" :aria-label="card('title')">
    <PracticePicture class="picture" aria-hidden="true" />
    <template v-if="list">
      <header class="flex tappable items-center justify-between gap-s">
        <h2 class="min-w-0 text-l">
          <RouterLink :to="`/lists/${list.id}`" translate="no">{{ list.name }}</RouterLink>
        </h2>
        <RouterLink to="/lists" class="faint more">
          {{ t('lead.change') }}
          <ChevronRight :size="16" aria-hidden="true" />
        </RouterLink>
      </header>
      <ProgressBar :counts="progress.counts" />
      <p class="faint">{{ progress.counts && describeProgress(progress.counts) }}</p>
      <div class="ways flex flex-wrap gap-xs">
        <AppButton
          kind="primary"
          class="main"
          :to="{ path: '/practice', query: { list: list.id } }"
        >
          {{ card('title') }}
        </AppButton>
        <AppButton :to="{ path: '/practice', query: { list: list.id, mode: 'test' } }">
          {{ card('test') }}
        </AppButton>
      </div>
    </template>
    <template v-else-if="current.lastValue === null || current.fault">
      <header class="flex tappable items-center justify-between gap-s">
        <h2 class="min-w-0 text-l">{{ t('lead.myWords') }}</h2>
      </header>
      <p class="faint invitation">{{ t('lead.invitation') }}</p>
      <div class="ways flex flex-wrap gap-xs">
        <AppButton kind="primary" :icon="Plus" to="/lists">{{ t('lead.add') }}</AppButton>
        <AppButton v-if="theme" :to="{ path: '/practice', query: { list: theme.id } }">
          {{ t('lead.try', { name: theme.name }) }}
        </AppButton>
      </div>
    </template>
  </section>
</template>

<style scoped>
section {
  min-height: 8.125rem;
  padding: 0 var(--space-m) var(--space-s);
  color: var(--text);
}

section :deep(:focus-visible) {
  outline-color: var(--green);
}

header {
  margin-bottom: clamp(-4px, 1vh - 10px, 4px);
}

header a {
  display: block;
  overflow: hidden;
  line-height: var(--target);
  text-decoration: none;
  text-overflow: ellipsis;
  white-space: nowrap;
}

header .more {
  display: flex;
  flex: none;
  align-items: center;
}

p {
  min-height: 1.25em;
  margin: clamp(4px, 1vh - 2px, 12px) 0;
  font-size: var(--text-narrow-m);
  line-height: 1.25;
}

.invitation {
  margin-top: -2px;
}

.ways > a {
  flex: 1 1 auto;
  gap: var(--space-3xs);
  padding-inline: var(--space-xs);
  font-size: var(--text-narrow-m);
}

.ways > .main {
  flex-grow: 4;
}

.picture {
  display: none;
}

/* Beside the games, the panel is as tall as they are. */
@media (min-width: 34rem) and (min-height: 30rem) and (aspect-ratio > 1) {
  .picture {
    display: block;
    height: 9rem;
    margin-top: var(--space-m);
  }
}
</style>
