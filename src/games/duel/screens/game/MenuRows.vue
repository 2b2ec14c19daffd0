<script setup lang="ts">
import { ListOrdered, Puzzle, Users } from '@lucide/vue';
import { useRouter } from 'vue-router';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '../../messages';

defineProps<{ hasGame: boolean }>();
defineEmits<{ moves: [] }>();
const router = useRouter();
</script>

<template>
  <MenuRow v-if="hasGame" :icon="ListOrdered" @click="$emit('moves')">
    {{ t('menu.moves') }}
  </MenuRow>
  <MenuRow :icon="Puzzle" :hint="t('menu.puzzlesHint')" @click="router.push('/duel/puzzle')">
    {{ t('menu.puzzles') }}
  </MenuRow>
  <MenuRow :icon="Users" :hint="t('menu.gamesHint')" @click="router.push('/duel/friends')">
    {{ t('menu.games') }}
  </MenuRow>
</template>
