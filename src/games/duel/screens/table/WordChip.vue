<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';

const { word, isOwn, isDimmed } = defineProps<{
  word: string;
  isChosen: boolean;
  isDimmed: boolean;
  isOwn?: boolean;
  isActive: boolean;
}>();
defineEmits<{ pick: [word: string] }>();

const label = computed(() =>
  [word, isOwn && t('tray.own'), isDimmed && t('tray.fitsNowhere')].filter(Boolean).join(', '),
);
</script>

<template>
  <button
    type="button"
    class="word tappable bg-card"
    :class="{ dimmed: isDimmed, own: isOwn }"
    :aria-pressed="isChosen"
    :aria-disabled="!isActive"
    :aria-label="label"
    @click="isActive && $emit('pick', word)"
  >
    <span>{{ word }}</span>
  </button>
</template>

<style scoped>
.word {
  min-width: var(--target);
  max-width: 100%;
  padding: 0 clamp(7px, 2.4cqw, 12px);
  border: 1.5px solid var(--edge);
  border-radius: 10px;
  font-size: var(--text-narrow-m);
  font-weight: 650;
}

.own span {
  padding: 1px var(--space-3xs);
  border-radius: 3px;
  background: var(--highlight);
  color: var(--on-highlight);
}

.dimmed {
  border: 1.5px dashed var(--rule);
  background: none;
  color: var(--faint);
  font-weight: 400;
}

.dimmed.own span {
  background: var(--highlight-wash);
  color: inherit;
}

.word[aria-pressed='true'] {
  border: 1.5px solid var(--blue);
  background: var(--blue);
  color: var(--on-ink);
}

.word.word[aria-pressed='true'] span {
  background: none;
  color: inherit;
}
</style>
