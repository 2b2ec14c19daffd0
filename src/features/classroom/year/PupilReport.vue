<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { slipsOf, stillMissed, tableOfPupil } from '@/core/results/progress';
import type { RosterPupil } from '@/core/results/roster';
import { t } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import type { Year } from '../reading';
import RevisionSheet from '../RevisionSheet.vue';

/** Shows the kinds of slip that a pupil makes, and the words that are still missed. */
const { year, pupil } = defineProps<{ year: Year; pupil: RosterPupil }>();

const weeks = computed(() =>
  year.homework.map((view) => ({ ...view, table: tableOfPupil(view.table, pupil.id) })),
);
const tables = computed(() => weeks.value.map(({ table }) => table));
const slips = computed(() => slipsOf(tables.value));
const missed = computed(() => stillMissed(tables.value));
const hasResults = computed(() => tables.value.some(({ rows }) => rows.length > 0));
const isRevising = shallowRef(false);
</script>

<template>
  <section v-if="slips.length > 0" class="grid gap-xs">
    <h2 class="text-l">{{ t('report.slips') }}</h2>
    <dl class="slips grid items-center">
      <template v-for="{ kind, count } in slips" :key="kind">
        <dt>{{ t(`slip.${kind}`) }}</dt>
        <dd class="flex items-center gap-s semibold">
          <span class="bar" :style="{ '--share': count / (slips[0]?.count ?? 1) }" />
          {{ count }}
        </dd>
      </template>
    </dl>
  </section>
  <section class="grid gap-xs">
    <h2 v-if="missed.length > 0" class="text-l">{{ t('report.missed') }}</h2>
    <p v-if="missed.length > 0" class="text-blue wrap-anywhere" translate="no">
      {{ missed.join(', ') }}
    </p>
    <p v-else class="faint">{{ t(hasResults ? 'report.noneMissed' : 'report.noResults') }}</p>
  </section>
  <AppButton v-if="slips.length + missed.length > 0" :icon="ListPlus" @click="isRevising = true">
    {{ t('hard.revision') }}
  </AppButton>
  <RevisionSheet
    v-if="isRevising"
    :name="t('hard.revisionOf', { name: pupil.name })"
    :weeks
    @close="isRevising = false"
  />
</template>

<style scoped>
.slips {
  gap: var(--space-2xs) var(--space-m);
  grid-template-columns: auto minmax(40%, 1fr);
}

/* A border is printed, and a background is not. */
.bar {
  width: calc(var(--share) * 75%);
  min-width: 0.75rem;
  border: 0.375rem solid var(--red);
  border-radius: var(--radius);
}
</style>
