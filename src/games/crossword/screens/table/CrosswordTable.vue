<script setup lang="ts">
import { Delete } from '@lucide/vue';
import { computed, shallowRef, useId, useTemplateRef } from 'vue';
import AlphabetKeys from '@/kit/letterGrid/AlphabetKeys.vue';
import { ARROWS, letterOfKey } from '@/kit/letterGrid/physicalKeys';
import ZoomFrame from '@/kit/letterGrid/ZoomFrame.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { useFrameLate } from '@/ui/useFrameLate';
import { useGameKeys } from '@/ui/useGameKeys';
import { t } from '../../messages';
import { startOf } from '../../rules/cursor';
import type { CrosswordRecord, Move } from '../../rules/record';
import { isOver, type CrosswordState, type Slot } from '../../rules/turns';
import CrosswordClue from './CrosswordClue.vue';
import CrosswordClues from './CrosswordClues.vue';
import CrosswordEnd from './CrosswordEnd.vue';
import CrosswordGrid from './CrosswordGrid.vue';
import CrosswordLayout from './CrosswordLayout.vue';
import CrosswordTools from './CrosswordTools.vue';
import { usePencil } from './usePencil';

const { record, state, play, latest } = defineProps<{
  record: CrosswordRecord;
  state: CrosswordState;
  /** The state straight after a move, which reaches `state` only when the page is drawn. */
  latest: () => CrosswordState | undefined;
  play: (move: Move) => boolean;
}>();
const emit = defineEmits<{ next: []; options: [] }>();

const pencil = usePencil({ isFillIn: record.isFillIn, state: () => latest() ?? state, play });
const cursor = computed(() => (isOver(state) ? undefined : pencil.cursor));
/** A letter shows in the grid first. */
const beside = useFrameLate(() => ({ record, state }));
const isListOpen = shallowRef(false);
const grid = useTemplateRef<{ $el: HTMLElement }>('grid');
const keysId = useId();

function choose(slot: Slot): void {
  pencil.moveTo(startOf(slot));
  isListOpen.value = false;
}

useGameKeys((event) => {
  if (isOver(state)) return;
  const arrow = ARROWS[event.key];
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (arrow) pencil.arrow(...arrow);
  else if (event.key === 'Backspace' || event.key === 'Delete') pencil.erase();
  else if (event.key === 'Enter' && !isOnButton) pencil.step(event.shiftKey ? -1 : 1);
  else if (event.key === ' ' && !isOnButton) pencil.tap(pencil.cursor.cell);
  else if (!letterOfKey(event, state.alphabet)) return;
  event.preventDefault();
  // The grid takes the focus, or the next Enter would press whichever button was used last.
  grid.value?.$el.focus({ preventScroll: true });
});
</script>

<template>
  <CrosswordLayout>
    <ZoomFrame :size="state.size" :cursor="pencil.cursor.cell">
      <CrosswordGrid
        ref="grid"
        :state
        :cursor
        :aria-label="t('grid')"
        :aria-describedby="keysId"
        tabindex="0"
        @press="pencil.tap"
      />
      <p :id="keysId" hidden>{{ t('keys') }}</p>
    </ZoomFrame>
    <template #list>
      <CrosswordClues v-bind="beside" :current="cursor?.slot" @choose="choose" />
    </template>
    <template #tools>
      <CrosswordTools v-if="cursor" v-bind="beside" :pencil @list="isListOpen = true" />
    </template>
    <template #controls>
      <template v-if="cursor">
        <CrosswordClue :record :state :pencil />
        <AlphabetKeys :alphabet="state.alphabet" @press="pencil.type">
          <AppButton class="erase" :icon="Delete" :label="t('erase')" @click="pencil.erase" />
        </AlphabetKeys>
      </template>
      <CrosswordEnd
        v-else
        :state
        :last-word="pencil.cursor.slot.spelling"
        @next="emit('next')"
        @options="emit('options')"
        @list="isListOpen = true"
      />
    </template>
  </CrosswordLayout>
  <AppSheet
    v-if="isListOpen"
    :title="t(record.isFillIn || !cursor ? 'words' : 'clues')"
    @close="isListOpen = false"
  >
    <CrosswordClues :record :state :current="cursor?.slot" @choose="choose" />
  </AppSheet>
</template>

<style scoped>
.erase.erase {
  flex: 1 1 0;
  border: 2px solid transparent;
  background: var(--blue-wash) padding-box;
  box-shadow: inset 0 0 0 1.5px var(--edge);
}
</style>
