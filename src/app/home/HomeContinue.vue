<script setup lang="ts">
import StickyNote from '@/ui/StickyNote.vue';
import { t } from '../messages';
import type { ListedGame } from '../myGames/listedGames';

defineProps<ListedGame>();
</script>

<template>
  <StickyNote :to="{ path: `/${card.id}`, query: { game: saved.id } }" :title="t('continue')">
    {{ card.title() }}: {{ card.describe(saved.summary) }}
  </StickyNote>
</template>
