<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { makeCurrent, useCurrentListId } from '@/kit/lists/currentList';
import ListPicker from '@/kit/lists/ListPicker.vue';
import { language } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { t } from '../../messages';
import { campaignOf } from '../../rules/campaign';
import { allowedHand } from '../../rules/choice';
import { SIDES } from '../../rules/field';
import { HAND_SIZE, KINDS, type Hand } from '../../rules/kinds';
import { LEVELS, type Level, type TowersRecord } from '../../rules/record';
import { MODES, type Mode } from '../../rules/world';
import { lastHand, lastOptions, lastPairHands, readCampaign } from '../options';
import TowersHandPicker from './TowersHandPicker.vue';
import TowersWay from './TowersWay.vue';
import { useActions } from '../match/useMatch';

const { current, isSpelling } = defineProps<{
  current: TowersRecord | undefined;
  isSpelling: boolean;
}>();
const emit = defineEmits<{ close: [] }>();
const actions = useActions();

const RULES = [...MODES, 'spelling'] as const;

const shown = current?.opponent.type === 'stage' || current?.quiz ? undefined : current;
const mode = shallowRef<(typeof RULES)[number]>(
  isSpelling ? 'spelling' : (shown?.mode ?? lastOptions.value.mode),
);
const rival = shallowRef<Level | 'person'>(lastOptions.value.level);
if (shown) rival.value = shown.opponent.type === 'computer' ? shown.opponent.level : 'person';

const currentList = useCurrentListId();
const pickedList = shallowRef(current?.quiz?.list.id);
const listId = computed(
  () => pickedList.value ?? currentList.lastValue ?? firstThemeId(language.value),
);

const reading = useJob(readCampaign, AT_ONCE);
const campaign = computed(() => reading.value ?? campaignOf([]));
const picked = shallowReactive({ own: lastHand.value, ...lastPairHands.value });
/** The hands to pick: the player's own, or one for each end. */
const holders = computed(() => {
  if (mode.value !== 'battle') return [];
  return rival.value === 'person' ? SIDES : (['own'] as const);
});
const handOf = (holder: keyof typeof picked): Hand => allowedHand(picked[holder], campaign.value);
const isComplete = computed(() =>
  holders.value.every((holder) => handOf(holder).length === HAND_SIZE),
);

const rivalsIn = (rules: Mode): { value: Level | 'person'; label: string }[] => [
  ...LEVELS.map((value) => ({ value, label: t(`levels.${rules}.${value}.name`) })),
  { value: 'person', label: t('ways.person.name') },
];

function start(): void {
  if (mode.value === 'spelling') {
    makeCurrent(listId.value);
    actions.start({ type: 'spelling', listId: listId.value });
    return;
  }
  const inOrder = (hand: Hand): Hand => KINDS.filter((kind) => hand.includes(kind));
  const hands = { player: inOrder(picked.player), opponent: inOrder(picked.opponent) };
  actions.start(
    rival.value === 'person'
      ? { type: 'person', mode: mode.value, hands }
      : { type: 'computer', mode: mode.value, level: rival.value, hand: inOrder(picked.own) },
  );
}
</script>

<template>
  <AppSheet :title="common('newGame')" @close="emit('close')">
    <TowersWay way="stage" @click="actions.openCampaign" />
    <ChoiceGroup
      v-model="mode"
      :label="t('rules')"
      :choices="RULES.map((value) => ({ value, label: t(`modes.${value}.name`) }))"
      :hint="t(`modes.${mode}.hint`)"
    />
    <ListPicker
      v-if="mode === 'spelling'"
      :model-value="listId"
      @update:model-value="pickedList = $event"
    />
    <ChoiceGroup
      v-else
      v-model="rival"
      :label="t('opponent')"
      :choices="rivalsIn(mode)"
      :hint="t(rival === 'person' ? 'ways.person.hint' : `levels.${mode}.${rival}.hint`)"
    />
    <template v-if="reading.status !== 'working'">
      <TowersHandPicker
        v-for="holder in holders"
        :key="holder"
        :model-value="handOf(holder)"
        :label="t(holder === 'own' ? 'tray' : `pair.units.${holder}`)"
        :side="holder === 'own' ? 'player' : holder"
        :kinds="campaign.kinds"
        @update:model-value="picked[holder] = $event"
      />
    </template>
    <p v-if="reading.fault && holders.length > 0" class="faint">
      {{ common('saving.unreadable') }}
    </p>
    <template #actions>
      <AppButton kind="primary" :disabled="!isComplete" @click="start">{{ t('start') }}</AppButton>
    </template>
  </AppSheet>
</template>
