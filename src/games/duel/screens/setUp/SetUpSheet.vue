<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { language, LANGUAGE_NAMES, LANGUAGES } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { range } from '@/core/lib/numbers';
import ListPicker from '@/kit/lists/ListPicker.vue';
import type { Job } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import StepperRow from '@/ui/StepperRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { isLevel } from '../../rules/match';
import { LARGEST_BOARD, SMALLEST_BOARD } from '../../rules/record';
import type { Engine } from '../engine';
import ListOptions from './ListOptions.vue';
import OpponentOptions from './OpponentOptions.vue';
import { lastOptions, listIdOf, type Options } from './options';

const { preset } = defineProps<{
  engine: Engine;
  dealing: Job<unknown, string>;
  preset: Partial<Options>;
}>();
defineEmits<{ close: []; start: [options: Options] }>();

const SIZES = range(LARGEST_BOARD + 1).filter((size) => size >= SMALLEST_BOARD && size % 2 === 1);

const options = ref<Options>({ ...lastOptions.value, ...preset });
const isAdvising = shallowRef(false);
const listId = computed({
  get: () => listIdOf(options.value),
  set: (id) => (options.value.listId = id),
});
const dictionary = computed({
  get: () => options.value.dictionary ?? language.value,
  set: (chosen) => (options.value.dictionary = chosen),
});
</script>

<template>
  <AppSheet :title="common('newGame')" @close="$emit('close')">
    <OpponentOptions v-model="options" />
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
      <ListOptions
        v-if="options.words === 'list'"
        v-model="options"
        v-model:is-busy="isAdvising"
        :engine
      />
      <StepperRow
        v-model="options.size"
        :label="t('setUp.size')"
        :steps="SIZES"
        :shown="`${options.size} × ${options.size}`"
      />
    </FoldedSection>
    <template #actions>
      <p v-if="dealing.fault" class="fault w-full text-red text-s semibold" role="alert">
        {{ dealing.fault }}
      </p>
      <AppButton
        kind="primary"
        :disabled="dealing.status === 'working' || (isAdvising && options.words === 'list')"
        @click="$emit('start', { ...options })"
      >
        {{ dealing.status === 'working' ? t('prompt.dealing') : t('setUp.start') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
