<script setup lang="ts">
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { hasGreek } from '@/core/words/alphabet';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import type { Conventions } from '@/core/marking/conventions';
import { isInOtherAlphabet } from '@/core/marking/marking';
import AnswerField from './AnswerField.vue';
import { t } from './messages';

/** Takes a try at a word. An empty box, or a keyboard in the wrong language, is no try. */
const { spelling, conventions } = defineProps<{
  spelling: string;
  conventions: Conventions;
  /** What its button says, if not "Check". */
  action?: string;
}>();
const emit = defineEmits<{ answer: [typed: string] }>();

const fault = shallowRef<string>();

function submit(typed: string): void {
  const isMistyped = isInOtherAlphabet(typed, spelling, conventions);
  fault.value = isMistyped ? t(hasGreek(typed) ? 'keyboard.latin' : 'keyboard.greek') : undefined;
  if (typed.trim() && !isMistyped) emit('answer', typed.trim());
}
</script>

<template>
  <AnswerField
    is-compact
    :label="t('label')"
    :fault
    :lang="LANGUAGE_FACTS[conventions.language].tag"
    :keys="conventions.keys"
    @submit="submit"
  >
    <AppButton kind="primary" type="submit">{{ action ?? t('check') }}</AppButton>
  </AnswerField>
</template>
