<script setup lang="ts">
import { Lightbulb, ShoppingBag } from '@lucide/vue';
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';
import type { TilesState } from '../rules/turns';
import UnseenSheet from './UnseenSheet.vue';

/** What a player may look up. */
defineProps<{
  state: TilesState;
  /** It is empty while the rack is covered, when the unseen tiles would give it away. */
  rack: string;
  twoLetterWords?: readonly string[];
  mayHint: boolean;
}>();
const emit = defineEmits<{ hint: [] }>();

const sheet = shallowRef<'unseen' | 'twoLetters' | null>(null);
</script>

<template>
  <div class="flex flex-wrap justify-between">
    <AppButton kind="quiet" :icon="ShoppingBag" :disabled="!rack" @click="sheet = 'unseen'">
      {{ t('bag', { count: state.bag.length }) }}
    </AppButton>
    <AppButton
      kind="quiet"
      :label="`${t('twoLettersShort')}: ${t('twoLetters')}`"
      :disabled="!twoLetterWords"
      @click="sheet = 'twoLetters'"
    >
      <span class="pair">{{ t('twoLettersShort') }}</span>
    </AppButton>
    <!-- Enter should play the hinted word, so a click leaves the focus where it is. -->
    <AppButton
      kind="quiet"
      :icon="Lightbulb"
      :disabled="!mayHint"
      @mousedown.prevent
      @click="emit('hint')"
    >
      {{ t('hint') }}
    </AppButton>
  </div>
  <UnseenSheet v-if="sheet === 'unseen' && rack" :state :rack @close="sheet = null" />
  <AppSheet v-else-if="sheet === 'twoLetters'" :title="t('twoLetters')" @close="sheet = null">
    <p v-if="twoLetterWords?.length === 0">{{ t('noTwoLetters') }}</p>
    <ul v-else class="plain-list grid gap-xs semibold text-l" translate="no">
      <li v-for="word in twoLetterWords" :key="word">{{ word }}</li>
    </ul>
  </AppSheet>
</template>

<style scoped>
.button.quiet {
  gap: var(--space-2xs);
  padding-inline: var(--space-xs);
  font-size: var(--text-s);
}

.pair {
  padding: var(--space-3xs) var(--space-2xs);
  border: 1.5px solid;
  border-radius: 6px;
}

ul {
  grid-template-columns: repeat(auto-fill, minmax(2.25rem, 1fr));
}
</style>
