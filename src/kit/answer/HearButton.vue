<script setup lang="ts">
import { Volume2 } from '@lucide/vue';
import { onMounted } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { languageOfWord } from '@/core/words/articles';
import type { ListLanguage } from '@/core/words/languages';
import { writtenForm } from '@/core/marking/marking';
import { t } from './messages';
import { useVoice } from './voice';

/** Says a word with its article. Where the device has no voice for it, there is no button. */
const { spelling, language, speaksAtOnce } = defineProps<{
  spelling: string;
  language: ListLanguage;
  speaksAtOnce?: boolean;
}>();

const voice = useVoice(languageOfWord(spelling, language));
// Capitals would be read out letter by letter.
const say = (): void => voice.say(writtenForm(spelling, language).toLowerCase());

onMounted(() => speaksAtOnce && say());
</script>

<template>
  <AppButton v-if="voice.canSpeak" :icon="Volume2" data-quick @mousedown.prevent @click="say">
    {{ t('hear') }}
  </AppButton>
</template>
