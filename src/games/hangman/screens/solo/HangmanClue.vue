<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { announce } from '@/ui/notices';

const { clue } = defineProps<{ clue: string; isShown: boolean }>();
const emit = defineEmits<{ show: [] }>();

function show(): void {
  emit('show');
  announce(t('solo.clue', { clue }));
}
</script>

<template>
  <p v-if="isShown" tabindex="0" data-testid="clue">
    <Lightbulb :size="18" aria-hidden="true" />
    <span>{{ clue }}</span>
  </p>
  <AppButton v-else kind="quiet" :icon="Lightbulb" @click="show">
    {{ t('solo.showClue') }}
  </AppButton>
</template>

<style scoped>
p {
  display: flex;
  min-height: var(--target);
  max-height: max(2.75rem, 12cqh);
  gap: 6px;
  overflow-y: auto;
  font-size: clamp(0.9375rem, 2.4cqh, 1.25rem);
  overflow-wrap: anywhere;
}

p > * {
  margin-block: auto;
}

svg {
  color: var(--blue);
}
</style>
