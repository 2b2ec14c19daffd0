<script setup lang="ts">
import { t } from '../../messages';
import type { Page } from '../../rules/campaign';
import type { Stage } from '../../rules/stages';
import TowersStageTile from './TowersStageTile.vue';

defineProps<{ number: number; pages: readonly Page[]; next: Stage | undefined }>();
</script>

<template>
  <section :aria-label="t('campaign.page', { number })">
    <ol class="plain-list grid gap-s">
      <li v-for="page in pages" :key="page.stage.id" class="grid">
        <TowersStageTile v-bind="page" :is-next="page.stage === next" />
      </li>
    </ol>
    <p class="hand faint" aria-hidden="true">– {{ number }} –</p>
  </section>
</template>

<style scoped>
/* A ruled leaf, with its red margin and two holes. */
section {
  --hole: radial-gradient(circle, var(--cover) 5px, transparent 6px);
  padding: var(--space-m) var(--space-s) var(--space-2xs) 36px;
  border-radius: 3px 14px 14px 3px;
  background:
    var(--hole) 6px 25% / 14px 14px no-repeat,
    var(--hole) 6px 75% / 14px 14px no-repeat,
    linear-gradient(var(--red), var(--red)) 26px 0 / 1px 100% no-repeat,
    linear-gradient(transparent 23px, var(--rule) 23px) 0 0 / 100% 24px,
    var(--paper);
  background-color: var(--paper);
}

ol {
  grid-template-columns: repeat(
    auto-fill,
    minmax(min(100%, max(7rem, var(--least-share, 30%))), 1fr)
  );
}

/* Side by side, the pages stand upright. */
@container screen (min-width: 40rem) and (min-height: 30rem) {
  ol {
    --least-share: 40%;
  }
}

p {
  margin-top: var(--space-2xs);
  text-align: center;
}
</style>
