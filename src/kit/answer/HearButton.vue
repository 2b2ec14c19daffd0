<script setup lang="ts">
import { Volume2 } from '@lucide/vue';
import { onMounted } from 'vue';
import { languageOfWord } from '@/core/words/articles';
import type { ListLanguage } from '@/core/words/languages';
import AppButton from '@/ui/AppButton.vue';
import { t } from './messages';
import { useVoice } from './voice';

/** Says a text. Where the device has no voice for it, there is no button. */
const { text, language, speaksAtOnce } = defineProps<{
  text: string;
  language: ListLanguage;
  speaksAtOnce?: boolean;
}>();

const voice = useVoice(languageOfWord(text, language));
onMounted(() => speaksAtOnce && voice.say(text));
</script>

<template>
  <AppButton
    v-if="voice.canSpeak"
    :icon="Volume2"
    data-quick
    @mousedown.prevent
    @click="voice.say(text)"
  >
    {{ t('hear') }}
  </AppButton>
</template>
