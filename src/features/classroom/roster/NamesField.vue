<script setup lang="ts">
import { computed } from 'vue';
import { MOST_PUPILS, namesIn } from '@/core/results/roster';
import { t } from '@/kit/results/messages';
import { AS_TYPED } from '@/ui/asTyped';

const { room = MOST_PUPILS } = defineProps<{ label: string; rows: number; room?: number }>();
const text = defineModel<string>({ required: true });
const count = computed(() => namesIn(text.value).length);
</script>

<template>
  <div class="grid gap-2xs">
    <label class="grid gap-2xs">
      <strong class="semibold">{{ label }}</strong>
      <textarea v-model="text" v-bind="AS_TYPED" class="field" :rows />
    </label>
    <p v-if="count > room" class="text-red" role="alert">
      {{ t('roster.tooMany', { most: MOST_PUPILS }) }}
    </p>
    <p v-else class="faint">{{ count > 0 ? t('roster.count', { count }) : t('roster.hint') }}</p>
  </div>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
