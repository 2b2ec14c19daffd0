<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import type { Receipt } from '../receiving';

/** A result names its list, unless that is `list`. */
const { receipts } = defineProps<{ receipts: readonly Receipt[]; list?: string }>();

const refused = computed(() => receipts.flatMap((receipt) => (receipt.result ? [] : receipt)));
const kept = computed(() => receipts.flatMap((receipt) => (receipt.result ? receipt : [])));
const tally = computed(() => {
  const added = kept.value.filter(({ kind }) => kind === 'added').length;
  const counts = [
    ['added', added],
    ['known', kept.value.length - added],
    ['refused', refused.value.length],
  ] as const;
  return counts.flatMap(([kind, count]) => (count ? t(`tally.${kind}`, { count }) : [])).join(' ');
});
</script>

<template>
  <div class="grid gap-s wrap-anywhere">
    <p class="tally rounded bg-highlight-wash" role="status">{{ tally }}</p>
    <ul class="plain-list">
      <li v-for="({ kind, context }, at) in refused" :key="at" class="refused">
        <q v-if="context" class="block" translate="no">{{ context }}</q>
        {{ t(`link.${kind}`) }}
      </li>
      <li v-for="({ kind, result }, at) in kept" :key="`kept ${at}`">
        <strong translate="no">{{ result.name }}</strong>
        <span v-if="result.list !== list" translate="no">· {{ result.listName }}</span>
        <span v-if="kind === 'known'" class="faint">· {{ t('add.known') }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.tally {
  padding: var(--space-s) var(--space-m);
}

li {
  padding: var(--space-2xs) var(--space-m);
  border-bottom: 1px solid var(--rule);
}

.refused {
  background: var(--red-wash);
}

q,
strong {
  font-weight: 600;
}
</style>
