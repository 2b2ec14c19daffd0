<script setup lang="ts">
import { language } from '@/platform/i18n';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { vUnasked } from '@/ui/shields';
import { useGameKeys } from '@/ui/useGameKeys';

const emit = defineEmits<{ yes: []; no: []; change: [] }>();

/** Keys go by their position, whatever the layout: Greek Ν (yes) and Latin N (no) are one key. */
const KEYS = { el: { yes: 'KeyN', no: 'KeyO' }, en: { yes: 'KeyY', no: 'KeyN' } };

useGameKeys((event) => {
  const { yes, no } = KEYS[language.value];
  if (event.code !== yes && event.code !== no) return;
  event.preventDefault();
  if (event.code === yes) emit('yes');
  else emit('no');
});
</script>

<template>
  <div v-unasked class="again">
    <h2 v-focus-if-lost class="text-l text-center" tabindex="-1">{{ t('again.question') }}</h2>
    <AppButton kind="primary" @click="emit('yes')">
      {{ t('again.yes') }}
      <kbd aria-hidden="true">{{ t('again.yesKey') }}</kbd>
    </AppButton>
    <AppButton @click="emit('no')">
      {{ t('again.no') }}
      <kbd aria-hidden="true">{{ t('again.noKey') }}</kbd>
    </AppButton>
    <div class="change flex justify-center">
      <slot />
      <AppButton kind="quiet" @click="emit('change')">{{ t('again.other') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.again {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2xs) var(--space-s);
}

h2,
.change {
  grid-column: span 2;
}

h2 {
  margin-bottom: var(--space-2xs);
}

kbd {
  padding: 0 var(--space-xs);
  border: 1px solid;
  border-radius: 5px;
  font: inherit;
  font-size: var(--text-xs);
}

@media (hover: none) {
  kbd {
    display: none;
  }
}
</style>
