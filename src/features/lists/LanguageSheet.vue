<script setup lang="ts">
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import type { ListLanguage } from '@/core/words/languages';
import { t } from '@/kit/lists/messages';
import SelectRow from '@/ui/SelectRow.vue';
import { languageChoices } from '@/kit/lists/wording';

const { initial } = defineProps<{ initial: ListLanguage }>();
const emit = defineEmits<{ chosen: [language: ListLanguage]; close: [] }>();

const language = shallowRef(initial);

function submit(): void {
  emit('chosen', language.value);
  emit('close');
}
</script>

<template>
  <AppSheet :title="t('language.label')" @close="emit('close')">
    <SelectRow v-model="language" :label="t('language.ofWords')" :choices="languageChoices()" />
    <p class="faint">{{ t('language.hint') }}</p>
    <template #actions>
      <AppButton kind="primary" @click="submit">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
