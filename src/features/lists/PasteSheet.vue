<script setup lang="ts">
import { t } from '@/kit/lists/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { AS_TYPED } from '@/ui/asTyped';

const text = defineModel<string>({ required: true });
defineEmits<{ read: []; close: [] }>();
</script>

<template>
  <AppSheet :title="t('bring.paste')" @close="$emit('close')">
    <label class="grid gap-s">
      <span class="faint">{{ t('bring.pasteHint') }}</span>
      <textarea
        v-model="text"
        v-bind="AS_TYPED"
        class="field"
        rows="7"
        :placeholder="t('bring.pasteExample')"
      />
    </label>
    <template #actions>
      <AppButton kind="primary" :disabled="!text.trim()" @click="$emit('read')">
        {{ t('preview.title') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
