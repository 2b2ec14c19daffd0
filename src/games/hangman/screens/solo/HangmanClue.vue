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
  <p
    v-if="isShown"
    class="flex tappable gap-xs scroll-y text-narrow-m wrap-anywhere"
    tabindex="0"
    data-testid="clue"
  >
    <Lightbulb :size="18" aria-hidden="true" />
    <span>{{ clue }}</span>
  </p>
  <AppButton v-else kind="quiet" :icon="Lightbulb" @click="show">
    {{ t('solo.showClue') }}
  </AppButton>
</template>

<style scoped>
p {
  max-height: max(2.75rem, 12cqh);
}

p > * {
  margin-block: auto;
}

svg {
  color: var(--blue);
}
</style>
