<script setup lang="ts">
import { shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { CUES, playCue } from '@/ui/cues';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import type { ListLanguage } from '@/words/languages';
import type { Word } from '../../rules/record';
import { checkSpelling, type SpellingVerdict } from '../../rules/spelling';
import HangmanField from '../page/HangmanField.vue';

const { word, language } = defineProps<{ word: Word; language?: ListLanguage }>();
const emit = defineEmits<{ checked: [typed: string]; next: []; close: [] }>();

const attempt = shallowRef<{ typed: string; verdict: SpellingVerdict } | null>(null);

function check(typed: string): void {
  if (!typed.trim()) return;
  const verdict = checkSpelling(typed, word.spelling, language);
  attempt.value = { typed, verdict };
  playCue(verdict === 'right' ? CUES.good : CUES.bad);
  announce(`${t(`spelling.${verdict}`)} ${word.spelling}`);
  emit('checked', typed);
}
</script>

<template>
  <AppSheet :title="t('spelling.open')" @close="emit('close')">
    <p v-if="word.clue" class="faint">{{ t('solo.clue', { clue: word.clue }) }}</p>
    <HangmanField v-if="!attempt" :label="t('spelling.label')" @submit="check">
      <AppButton kind="primary" type="submit">{{ t('spelling.check') }}</AppButton>
    </HangmanField>
    <div v-else class="verdict" :class="attempt.verdict">
      <p class="hand">{{ t(`spelling.${attempt.verdict}`) }}</p>
      <s v-if="attempt.verdict !== 'right'">{{ attempt.typed }}</s>
      <strong>{{ word.spelling }}</strong>
      <p v-if="attempt.verdict !== 'right'" class="faint">{{ t('spelling.comesBack') }}</p>
    </div>
    <template v-if="attempt" #actions>
      <AppButton v-if="attempt.verdict !== 'right'" @click="attempt = null">
        {{ common('retry') }}
      </AppButton>
      <AppButton v-focus-if-lost kind="primary" @click="emit('next')">
        {{ t('nextWord') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.verdict {
  display: grid;
  gap: 4px;
  overflow-wrap: anywhere;
}

.hand,
s {
  color: var(--red);
  font-size: 1.25rem;
}

.right .hand,
strong {
  color: var(--green);
}

strong {
  font-size: 1.75rem;
}
</style>
