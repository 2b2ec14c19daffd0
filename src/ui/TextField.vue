<script setup lang="ts">
import { nextTick, onMounted, useId, useTemplateRef } from 'vue';
import { AS_TYPED } from '@/ui/asTyped';

const { isFirst } = defineProps<{
  label: string;
  longest?: number;
  error?: string;
  /** Takes the focus when its sheet opens. */
  isFirst?: boolean;
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ enter: [] }>();

const input = useTemplateRef<HTMLInputElement>('input');
const id = useId();
const focus = (): void => input.value?.focus();

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing) return;
  // The sheet may close, and the key would go on to press the button that opened it.
  event.preventDefault();
  emit('enter');
}

onMounted(() => isFirst && nextTick(focus));
defineExpose({ focus });
</script>

<template>
  <div class="grid gap-2xs">
    <label class="semibold" :for="id">{{ label }}</label>
    <input
      :id="id"
      ref="input"
      v-bind="AS_TYPED"
      class="field"
      :value="text"
      :maxlength="longest"
      :aria-invalid="!!error"
      :aria-describedby="error && `${id}-error`"
      @input="text = input?.value ?? ''"
      @keydown.enter="onEnter"
    />
    <p v-if="error" :id="`${id}-error`" class="text-red" role="alert">{{ error }}</p>
  </div>
</template>
