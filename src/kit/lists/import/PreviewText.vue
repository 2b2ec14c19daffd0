<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { AS_TYPED } from '@/ui/asTyped';
import { t } from '../messages';
import FoldedSection from '@/ui/FoldedSection.vue';

const { text } = defineProps<{ text: string }>();
defineEmits<{ edited: [text: string] }>();

const draft = shallowRef('');
watch(
  () => text,
  (read) => (draft.value = read),
  { immediate: true },
);
</script>

<template>
  <FoldedSection :title="t('controls.editText')">
    <div class="editor grid gap-s">
      <textarea
        v-model="draft"
        v-bind="AS_TYPED"
        class="field"
        rows="7"
        :aria-label="t('controls.editText')"
      />
      <AppButton :disabled="draft === text || !draft.trim()" @click="$emit('edited', draft)">
        {{ t('controls.readAgain') }}
      </AppButton>
    </div>
  </FoldedSection>
</template>

<style scoped>
.editor {
  padding-bottom: var(--space-m);
}

textarea {
  resize: vertical;
}
</style>
