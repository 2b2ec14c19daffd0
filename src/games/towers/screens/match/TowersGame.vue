<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { announce } from '@/ui/notices';
import { Bell, SlidersHorizontal } from '@lucide/vue';
import AppButton from '@/ui/AppButton.vue';
import { hintOf } from '../../ai/guard';
import { t } from '../../messages';
import { prizeOf } from '../../rules/campaign';
import { PACE } from '../../rules/field';
import type { TowersRecord } from '../../rules/record';
import TowersPauseCard from '../arena/TowersPauseCard.vue';
import TowersTray from '../arena/TowersTray.vue';
import { useControls } from '../arena/useControls';
import { useKeyboard } from '../arena/useKeyboard';
import type { LivePlay } from '../arena/useLivePlay';
import TowersBriefing from '../campaign/TowersBriefing.vue';
import type { Ghost } from '../../art/canvas/unitSprites';
import type { FieldHandle } from '../field/useRenderer';
import TowersField from '../field/TowersField.vue';
import TowersNote from '../field/TowersNote.vue';
import TowersTable from '../field/TowersTable.vue';
import { useFieldCommentary, useRushNews } from '../field/useFieldCommentary';
import TowersBell from '../spelling/TowersBell.vue';
import TowersSpellingBriefing from '../spelling/TowersSpellingBriefing.vue';
import TowersRivalHand from './TowersRivalHand.vue';
import TowersResult from './TowersResult.vue';
import { useActions } from './useMatch';
import { categoryOf, towersGame } from '../../game';
import { t as card } from '../../messages/card';

/** One game against the computer. */
const { live, record } = defineProps<{ live: LivePlay; record: TowersRecord }>();
const actions = useActions();

const { playback } = live;
const field = useTemplateRef<FieldHandle>('field');
const controls = useControls(live, 'player', (event) => field.value?.locate(event) ?? null);
const rushNews = useRushNews(playback);
const isBriefed = shallowRef(
  record.opponent.type === 'computer' || towersGame.hasBegun({ record, state: playback.world }),
);
const isAsking = computed(() => live.phase === 'bell' && isBriefed.value);

const hint = computed(() => (live.isOpen && isBriefed.value ? hintOf(playback.world) : undefined));
const advised = computed(
  () => hint.value?.kind ?? (live.phase === 'waiting' ? prizeOf(record) : undefined),
);
const ghosts = (): readonly Ghost[] =>
  hint.value
    ? [{ ...hint.value, side: 'player', isAdvice: true }, ...controls.ghosts]
    : controls.ghosts;

useKeyboard(live, [controls], () => (isBriefed.value ? field.value : null));
useFieldCommentary(playback);
// Another tab may have begun this game.
watch(
  () => live.phase,
  () => (isBriefed.value = true),
);
watch(hint, (order, before) => {
  if (!order || before) return;
  announce(
    t('spoken.advice', { kind: t(`kinds.${order.kind}`), x: order.x / PACE, y: order.y / PACE }),
  );
});

function beginStage(): void {
  isBriefed.value = true;
  field.value?.focus();
}

defineExpose({ isAsking });
</script>

<template>
  <TowersTable :playback :inert="isAsking">
    <TowersField
      ref="field"
      :playback
      :ghosts
      role="application"
      tabindex="0"
      :aria-label="t('field')"
      aria-describedby="towers-keys"
      @pointerdown="isBriefed && controls.press($event)"
    >
      <TowersResult v-if="live.phase === 'over'" :world="playback.world" :record />
      <TowersPauseCard v-else-if="live.phase === 'paused'" @resume="live.togglePause" />
      <TowersSpellingBriefing
        v-else-if="record.quiz && !isBriefed"
        :list="record.quiz.list"
        @begin="isBriefed = true"
      />
      <template v-else-if="live.phase === 'waiting'">
        <TowersNote v-if="isBriefed">
          <p>{{ controls.complaint || t(hint ? 'lesson' : 'prompt') }}</p>
          <template v-if="record.opponent.type === 'computer'">
            <TowersRivalHand
              v-if="record.mode === 'battle'"
              class="rival"
              :hand="record.hands.opponent"
            />
            <AppButton :icon="SlidersHorizontal" @click="actions.openOptions">
              {{ card(categoryOf(record)) }}
            </AppButton>
            <div v-if="record.mode === 'classic'" class="others flex flex-wrap gap-xs">
              <AppButton class="flex-1" @click="actions.openCampaign">
                {{ card('campaign') }}
              </AppButton>
              <AppButton
                :icon="Bell"
                :label="card('spelling')"
                @click="actions.start({ type: 'spelling' })"
              />
            </div>
          </template>
        </TowersNote>
        <TowersBriefing v-else :record @begin="beginStage" />
      </template>
      <TowersNote v-else-if="controls.complaint || rushNews">
        {{ controls.complaint || rushNews }}
      </TowersNote>
    </TowersField>
    <template #controls>
      <TowersTray
        v-model="controls.kind"
        :playback
        side="player"
        :label="t('tray')"
        :advised
        @press="controls.press"
      >
        {{ t('solo.keys') }}
      </TowersTray>
    </template>
  </TowersTable>
  <TowersBell
    v-if="record.quiz && isAsking"
    :key="record.quiz.prizes.length"
    :quiz="record.quiz"
    @move="actions.answer"
    @end="actions.endBell"
  />
</template>

<style scoped>
.others {
  pointer-events: auto;
}

.rival {
  border-radius: 8px;
  background: var(--card);
  color: var(--text);
}
</style>
