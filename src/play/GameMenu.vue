<script setup lang="ts">
import { CircleHelp, Plus } from '@lucide/vue';
import { t } from '@/i18n/common';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';

/** The sheet behind every game's ⋯ button. The default slot takes its own rows. */
defineProps<{ newGameHint?: string }>();
defineEmits<{ newGame: []; howToPlay: []; close: [] }>();
</script>

<template>
  <AppSheet :title="t('menu')" @close="$emit('close')">
    <div>
      <MenuRow :icon="Plus" :hint="newGameHint" @click="$emit('newGame')">
        {{ t('newGame') }}…
      </MenuRow>
      <slot />
      <MenuRow :icon="CircleHelp" @click="$emit('howToPlay')">{{ t('howToPlay') }}</MenuRow>
    </div>
    <slot name="switches" />
  </AppSheet>
</template>
