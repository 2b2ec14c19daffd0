<script setup lang="ts">
import { shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import HearButton from '@/kit/answer/HearButton.vue';
import RedCorrection from '@/kit/answer/RedCorrection.vue';
import { remarkOn } from '@/kit/answer/remarks';
import SpellingField from '@/kit/answer/SpellingField.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { CUES, playCue } from '@/ui/cues';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import type { Conventions } from '@/core/marking/conventions';
import { mark, type Mark } from '@/core/marking/marking';
import { t } from '../../messages';
import type { Word } from '../../rules/record';

const { word, conventions } = defineProps<{ word: Word; conventions: Conventions }>();
const emit = defineEmits<{ checked: [typed: string]; next: []; close: [] }>();

const attempt = shallowRef<Mark | null>(null);

function check(typed: string): void {
  const marked = (attempt.value = mark(typed, word.spelling, conventions));
  playCue(marked.isRight ? CUES.good : CUES.bad);
  announce(`${marked.isRight ? t('spelling.right') : remarkOn(marked)} ${word.spelling}`);
  emit('checked', typed);
}
</script>

<template>
  <AppSheet :title="t('spelling.open')" @close="emit('close')">
    <p v-if="word.clue" class="faint">{{ t('solo.clue', { clue: word.clue }) }}</p>
    <template v-if="!attempt">
      <HearButton :spelling="word.spelling" :language="conventions.language" />
      <SpellingField :spelling="word.spelling" :conventions @answer="check" />
    </template>
    <div v-else class="grid gap-2xs wrap-anywhere text-center">
      <p v-if="attempt.isRight" class="hand">{{ t('spelling.right') }}</p>
      <RedCorrection v-else :mark="attempt" />
      <strong translate="no">{{ word.spelling }}</strong>
      <p v-if="!attempt.isRight" class="faint">{{ t('spelling.comesBack') }}</p>
    </div>
    <template v-if="attempt" #actions>
      <AppButton v-if="!attempt.isRight" @click="attempt = null">{{ common('retry') }}</AppButton>
      <AppButton v-focus-if-lost kind="primary" @click="emit('next')">
        {{ t('nextWord') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.hand,
strong {
  color: var(--green);
  font-size: var(--text-xl);
}

strong {
  font-size: var(--text-2xl);
}
</style>
