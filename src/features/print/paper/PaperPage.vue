<script setup lang="ts">
import { t } from '../messages';
import { PAGE, TYPE, GUTTER } from '@/core/sheets/paper';
import type { Page } from '@/core/sheets/sheet';
import type { Printout } from '../usePrintout';
import PaperCrossword from './PaperCrossword.vue';
import PaperHeader from './PaperHeader.vue';
import PaperSearch from './PaperSearch.vue';
import PaperTable from './PaperTable.vue';

defineProps<{ printout: Printout; page: Page }>();

const MEASURES = Object.fromEntries(
  Object.entries({ ...PAGE, ...TYPE, gutter: GUTTER }).map(([name, mm]) => [
    `--${name}`,
    `${mm}mm`,
  ]),
);
</script>

<template>
  <article class="page flex flex-col wrap-anywhere" :style="MEASURES">
    <PaperHeader :page :title="printout.open.list?.name ?? ''" :code="printout.code" />
    <PaperSearch v-if="page.body.type === 'search'" :body="page.body" :is-key="page.isKey" />
    <PaperTable v-else-if="'columns' in page.body" :body="page.body" :is-key="page.isKey" />
    <PaperCrossword v-else :body="page.body" :is-key="page.isKey" />
    <template v-if="page.isKey && page.part === page.parts">
      <p v-for="text in printout.omissions" :key="text" class="omission">{{ text }}</p>
    </template>
    <p class="footer hand flex-none text-center">{{ t('paper.app') }}</p>
  </article>
</template>

<style scoped>
/* The least height, so that a text wider than planned goes on to another page and is not cut off. */
.page {
  width: var(--width);
  min-height: var(--height);
  background: #fff;
  color: #000;
  font-size: var(--size);
  line-height: var(--line);
  text-rendering: geometricPrecision;
}

.page :deep(:is(h2, h3)) {
  color: inherit;
}

.omission {
  margin-top: 1mm;
  font-size: var(--print-s);
  line-height: 3.6mm;
}

.footer {
  height: var(--footer);
  margin-top: auto;
  padding-top: 1.4mm;
  font-size: var(--print-s);
}
</style>
