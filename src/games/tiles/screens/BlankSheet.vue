<script setup lang="ts">
import type { Alphabet } from '@/core/words/alphabet';
import AlphabetKeys from '@/kit/letterGrid/AlphabetKeys.vue';
import { letterOfKey } from '@/kit/letterGrid/physicalKeys';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';

const { alphabet } = defineProps<{ alphabet: Alphabet }>();
const emit = defineEmits<{ choose: [letter: string] }>();

function keydown(event: KeyboardEvent): void {
  const letter = letterOfKey(event, alphabet);
  if (!letter) return;
  // The sheet closes at once, and the game would take the same key for another tile.
  event.stopPropagation();
  emit('choose', letter);
}
</script>

<template>
  <AppSheet :title="t('blankTitle')" @keydown="keydown">
    <AlphabetKeys class="alphabet" :alphabet @press="emit('choose', $event)" />
  </AppSheet>
</template>

<style scoped>
.alphabet {
  --key-height: 48px;
  --keys-in-row: 6;
}
</style>
