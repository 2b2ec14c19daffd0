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
  <div class="receipts">
    <p class="tally" role="status">{{ tally }}</p>
    <ul class="plain-list">
      <li v-for="({ kind, context }, at) in refused" :key="at" class="refused">
        <q v-if="context" translate="no">{{ context }}</q>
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
.receipts {
  display: grid;
  gap: var(--gap);
  overflow-wrap: anywhere;
}

.tally {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--highlight-wash);
}

li {
  padding: 5px 12px;
  border-bottom: 1px solid var(--rule);
}

.refused {
  background: var(--red-wash);
}

q {
  display: block;
}

q,
strong {
  font-weight: 600;
}
</style>
