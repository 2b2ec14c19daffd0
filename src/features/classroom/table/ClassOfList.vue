<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import AddResults from '../add/AddResults.vue';
import ClassSteps from '../ClassSteps.vue';
import { t } from '@/kit/results/messages';
import { readClass } from '../reading';
import { useResults } from '../resultStore';
import ClassMenu from './ClassMenu.vue';
import ClassSummary from './ClassSummary.vue';
import ClassTable from './ClassTable.vue';
import HardWordsSheet from './HardWordsSheet.vue';

/** The list's id on this device, or its identity. */
const { list } = defineProps<{ list: string }>();

const reading = useResults(() => readClass(list));
const view = computed(() => (reading.fault ? undefined : reading.lastValue));
const title = computed(() => (view.value ? t('titleOf', { name: view.value.name }) : t('title')));
const isPicking = shallowRef(false);
</script>

<template>
  <ScreenFrame :title parent="/class" layout="game">
    <template v-if="view" #tools><ClassMenu :view /></template>
    <div v-if="view" class="class flex min-h-0 flex-1 flex-col bg-paper">
      <div
        class="scroller relative min-w-0 flex-1"
        tabindex="0"
        role="region"
        :aria-label="t('table.title')"
      >
        <div class="page">
          <ClassSummary class="beside" :view />
          <template v-if="view.table.rows.length > 0">
            <ClassTable :table="view.table" />
            <p class="beside faint">{{ t('table.asSent') }}</p>
          </template>
          <div v-else class="beside">
            <ClassSteps>
              <AppButton :to="`/lists/${view.id}`">{{ t('openList') }}</AppButton>
            </ClassSteps>
          </div>
        </div>
      </div>
      <div class="actions flex justify-center gap-s">
        <AddResults :list="view.identity" />
        <AppButton v-if="view.hardWords.length > 0" :icon="ListPlus" @click="isPicking = true">
          {{ t('hard.makeList') }}
        </AppButton>
      </div>
      <HardWordsSheet v-if="isPicking" :view @close="isPicking = false" />
    </div>
    <EmptyState v-else-if="view === null" :message="t('fault.missing')">
      <AppButton to="/class">{{ t('overview.title') }}</AppButton>
    </EmptyState>
    <JobNote v-else :job="reading" :failure="t('fault.unreadable')" />
  </ScreenFrame>
</template>

<style scoped>
/* One scroller for both directions, so that the names and the words can stick to its edges. */
.scroller {
  overflow: auto;
  container-type: size;
  outline-offset: -3px;
  overscroll-behavior: contain;
}

.page {
  width: max-content;
  min-width: 100%;
  /* It grows on a projector. */
  font-size: max(var(--text-m), var(--text-roomy));
}

.beside {
  position: sticky;
  left: 0;
  width: 100cqw;
  padding: 8px max(12px, 50cqw - 24em);
}

.actions {
  padding: var(--space-s) var(--space-m);
  border-top: 1px solid var(--rule);
}

.actions > :deep(.button) {
  flex: 0 1 20rem;
  padding-inline: var(--space-s);
}

@container screen (max-width: 26rem) or (max-height: 24rem) {
  .actions > :deep(.button svg) {
    display: none;
  }
}

@container screen (max-height: 24rem) and (min-width: 30rem) {
  .class {
    flex-direction: row;
  }

  .actions {
    width: 10.5rem;
    flex-direction: column;
    border-top: 0;
    border-left: 1px solid var(--rule);
  }

  .actions > :deep(.button) {
    flex: none;
  }
}
</style>
