<script setup lang="ts">
import { computed, ref } from 'vue';
import { language, LANGUAGE_NAMES, LANGUAGES } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { range } from '@/core/lib/numbers';
import ListPicker from '@/kit/lists/ListPicker.vue';
import { useJob, type Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import StepperRow from '@/ui/StepperRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { fail } from '@/core/lib/result';
import { loadPackedList } from '@/kit/lists/library';
import type { DealFault } from '@/kit/session/useListGame';
import { isLevel, OPPONENTS } from '../../rules/match';
import { DEFAULT_BOARD, LARGEST_BOARD, SMALLEST_BOARD } from '../../rules/record';
import type { Engine } from '../engine';
import NameField from '../link/NameField.vue';
import { lastOptions, listIdOf, type Options } from './options';
import { t as card } from '../../messages/card';
import { adviceFor, faultText } from './dealing';

const { engine, preset } = defineProps<{
  engine: Engine;
  dealing: Job<unknown, DealFault>;
  preset: Partial<Options>;
}>();
defineEmits<{ close: []; start: [options: Options] }>();

const COUNTS = [16, 24, 32, 48, 64, 96, 128, 192, 256];
const SIZES = range(LARGEST_BOARD + 1).filter((size) => size >= SMALLEST_BOARD && size % 2 === 1);

const options = ref<Options>({ ...lastOptions.value, ...preset });
const listId = computed({
  get: () => listIdOf(options.value),
  set: (id) => (options.value.listId = id),
});
const dictionary = computed({
  get: () => options.value.dictionary ?? language.value,
  set: (chosen) => (options.value.dictionary = chosen),
});

const about = computed(() => {
  const { opponent, words } = options.value;
  return words === 'open' && isLevel(opponent)
    ? t(`setUp.aboutOpen.${opponent}`)
    : t(`setUp.about.${opponent}`);
});

let advisedList = listIdOf(lastOptions.value);
const advice = useJob(
  async (id: string, job) => {
    const list = await loadPackedList(id);
    return list.ok ? adviceFor(engine, list.value, job) : fail('failed');
  },
  {
    input: () => (options.value.words === 'list' ? listId.value : null),
    // A list that was just chosen gets the set-up that suits it; the one used last keeps its own.
    onDone({ suited }, id) {
      if (id !== advisedList) Object.assign(options.value, suited);
      advisedList = id;
    },
  },
);
const offer = computed(() => advice.lastValue?.suited);
</script>

<template>
  <AppSheet :title="common('newGame')" @close="$emit('close')">
    <ChoiceGroup
      v-model="options.opponent"
      :label="t('setUp.opponent')"
      :choices="OPPONENTS.map((value) => ({ value, label: card(value) }))"
      :hint="about"
    />
    <NameField v-if="options.opponent === 'friend'" />
    <ChoiceGroup
      v-model="options.words"
      :label="t('setUp.words')"
      :choices="[
        { value: 'list', label: t('setUp.fromList') },
        { value: 'open', label: t('setUp.anyWord') },
      ]"
      :hint="options.words === 'open' ? t('setUp.anyWordHint') : undefined"
    />
    <ListPicker v-if="options.words === 'list'" v-model="listId" />
    <ChoiceGroup
      v-else
      v-model="dictionary"
      :label="t('setUp.dictionary')"
      :choices="LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))"
    />
    <FoldedSection :title="t('setUp.more')">
      <SwitchRow
        v-if="isLevel(options.opponent)"
        v-model="options.computerStarts"
        :label="t('setUp.computerStarts')"
      />
      <template v-if="options.words === 'list'">
        <SwitchRow
          v-if="offer?.wholeList || options.wholeList"
          v-model="options.wholeList"
          :label="t('setUp.whole')"
        />
        <StepperRow
          v-if="!options.wholeList"
          v-model="options.count"
          :label="t('setUp.count')"
          :steps="COUNTS"
        />
        <SwitchRow
          v-if="advice.lastValue?.canTopUp && (offer?.topUp || options.topUp)"
          v-model="options.topUp"
          :label="t('setUp.topUp')"
          :hint="t('setUp.topUpHint')"
        />
        <SwitchRow
          v-model="options.freeOpening"
          :label="t('setUp.freeOpening')"
          :hint="t('setUp.freeOpeningHint')"
        />
        <p v-if="offer && offer.size !== DEFAULT_BOARD" class="faint">
          {{ t('setUp.suggestedSize', { size: offer.size }) }}
        </p>
      </template>
      <StepperRow
        v-model="options.size"
        :label="t('setUp.size')"
        :steps="SIZES"
        :shown="`${options.size} × ${options.size}`"
      />
    </FoldedSection>
    <template #actions>
      <p v-if="dealing.fault" class="w-full text-red text-s semibold" role="alert">
        {{ faultText(dealing.fault) }}
      </p>
      <AppButton
        kind="primary"
        :disabled="dealing.status === 'working' || advice.status === 'working'"
        @click="$emit('start', { ...options })"
      >
        {{ dealing.status === 'working' ? t('prompt.dealing') : t('setUp.start') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
