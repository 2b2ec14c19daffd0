<script setup lang="ts">
import { computed, shallowReactive } from 'vue';
import type { TestResult } from '@/core/results/result';
import AppButton from '@/ui/AppButton.vue';
import { t } from '@/kit/results/messages';
import type { Receipt } from '../receiving';
import { reported } from '../removing';
import { putResult } from '@/kit/results/resultStore';

/** A result names its list, unless that is `list`. */
const { receipts } = defineProps<{ receipts: readonly Receipt[]; list?: string }>();

const refused = computed(() => receipts.flatMap((receipt) => (receipt.result ? [] : receipt)));
const broughtBack = shallowReactive(new Set<TestResult>());
const kept = computed(() =>
  receipts.flatMap(({ kind, result }) =>
    result ? { kind: broughtBack.has(result) ? 'added' : kind, result } : [],
  ),
);

const tally = computed(() => {
  const kinds = [...kept.value.map(({ kind }) => kind), ...refused.value.map(() => 'refused')];
  return (['added', 'known', 'removed', 'refused'] as const)
    .flatMap((kind) => {
      const count = kinds.filter((each) => each === kind).length;
      return count ? t(`tally.${kind}`, { count }) : [];
    })
    .join(' ');
});

async function addAgain(result: TestResult): Promise<void> {
  if (await reported(putResult(result))) broughtBack.add(result);
}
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
        <span v-if="result.list !== list" translate="no">&nbsp;· {{ result.listName }}</span>
        <span v-if="kind === 'known'" class="faint">&nbsp;· {{ t('add.known') }}</span>
        <AppButton v-if="kind === 'removed'" kind="quiet" @click="addAgain(result)">
          {{ t('add.again') }}
        </AppButton>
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
