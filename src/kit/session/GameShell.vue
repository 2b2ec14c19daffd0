<script setup lang="ts" generic="Stored, State">
import { CircleHelp, Ellipsis, Plus } from '@lucide/vue';
import * as v from 'valibot';
import { watchEffect } from 'vue';
import { t } from '@/platform/messages';
import { option } from '@/kit/players/options';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import MenuRow from '@/ui/MenuRow.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { useClickOnLift } from '@/ui/useClickOnLift';
import DealingNote from './DealingNote.vue';
import type { Session } from './gameStore';
import type { GameOnScreen } from './useGame';
import type { DealFault } from './useListGame';

/** Every game's frame: its loading, its ⋯ menu, its sheets, and its guide on a first visit. */
const {
  game,
  holdsGuideBack,
  layout = 'game',
} = defineProps<{
  game: GameOnScreen<Stored, State>;
  /** This is the job of `useListGame`. A note stands in for the game while it works or has failed. */
  dealing?: Job<unknown, DealFault>;
  title: string;
  layout?: 'game' | 'page';
  newGameHint?: string;
  /** The first visit's guide waits: for a deal that can be cancelled, or for good in the menu. */
  holdsGuideBack?: boolean;
}>();
/** `menu`, `options`, `guide`, or a name that the game's `sheets` slot looks for. */
const sheet = defineModel<string | null>('sheet', { default: null });
defineSlots<{
  default(game: Session<Stored, State>): unknown;
  /** This slot shows while there is no game. */
  empty?(): unknown;
  /** Offers other ways on when no game could be dealt. */
  dealing?(): unknown;
  /** This slot takes the place of the title. */
  status?(game: Session<Stored, State>): unknown;
  tools?(): unknown;
  /** The menu's own rows, and below them its switches. */
  menu?(): unknown;
  switches?(): unknown;
  options(sheet: { close: () => void }): unknown;
  guide(sheet: { close: () => void }): unknown;
  sheets?(sheet: { close: () => void }): unknown;
}>();

useClickOnLift();

const isIntroduced = option(`${game.id}.introduced`, v.boolean(), false);
const close = (): void => void (sheet.value = null);

watchEffect(
  () => {
    if (isIntroduced.value || !game.isReady || holdsGuideBack || sheet.value) return;
    isIntroduced.value = true;
    sheet.value = 'guide';
  },
  { flush: 'post' },
);
</script>

<template>
  <ScreenFrame :title :layout>
    <template v-if="$slots.status && game.current" #status>
      <slot name="status" v-bind="game.current" />
    </template>
    <template #tools>
      <slot name="tools" />
      <AppButton kind="quiet" :icon="Ellipsis" :label="t('menu')" @click="sheet = 'menu'" />
    </template>

    <JobNote
      v-if="!game.isReady || game.isHeldBack"
      :job="game.loading"
      :failure="t('saving.unreadable')"
    >
      <AppButton @click="game.skipLoading">{{ t('saving.playUnsaved') }}</AppButton>
    </JobNote>
    <DealingNote
      v-else-if="dealing && (!game.current || dealing.status === 'working' || dealing.fault)"
      :dealing
      @options="sheet = 'options'"
    >
      <slot name="dealing" />
    </DealingNote>
    <slot v-else-if="game.current" v-bind="game.current" />
    <slot v-else name="empty" />

    <AppSheet v-if="sheet === 'menu'" :title="t('menu')" @close="close">
      <div>
        <MenuRow :icon="Plus" :hint="newGameHint" @click="sheet = 'options'">
          {{ t('newGame') }}…
        </MenuRow>
        <slot name="menu" />
        <MenuRow :icon="CircleHelp" @click="sheet = 'guide'">{{ t('howToPlay') }}</MenuRow>
      </div>
      <slot name="switches" />
    </AppSheet>
    <slot v-else-if="sheet === 'options'" name="options" :close />
    <slot v-else-if="sheet === 'guide'" name="guide" :close />
    <slot v-else name="sheets" :close />
  </ScreenFrame>
</template>
