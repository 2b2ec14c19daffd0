<script setup lang="ts">
import { ListOrdered, Puzzle, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../../messages';
import GameMenu from '@/play/GameMenu.vue';
import MenuRow from '@/ui/MenuRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import type { Match } from '../match';
import { aidedAgainst } from '../setUp/options';
import type { SheetName } from '../useDuel';

const { match } = defineProps<{ match: Match | null }>();
defineEmits<{ close: []; open: [sheet: SheetName] }>();
const router = useRouter();

const hasAid = computed({
  get: () => match !== null && aidedAgainst.value.includes(match.opponent),
  set(isOn) {
    const others = aidedAgainst.value.filter((opponent) => opponent !== match?.opponent);
    aidedAgainst.value = isOn && match ? [...others, match.opponent] : others;
  },
});
</script>

<template>
  <GameMenu
    :new-game-hint="t('menu.newGameHint')"
    @new-game="$emit('open', 'setUp')"
    @how-to-play="$emit('open', 'guide')"
    @close="$emit('close')"
  >
    <MenuRow v-if="match" :icon="ListOrdered" @click="$emit('open', 'moves')">
      {{ t('menu.moves') }}
    </MenuRow>
    <MenuRow :icon="Puzzle" :hint="t('menu.puzzlesHint')" @click="router.push('/duel/puzzle')">
      {{ t('menu.puzzles') }}
    </MenuRow>
    <MenuRow :icon="Users" :hint="t('menu.gamesHint')" @click="router.push('/duel/friends')">
      {{ t('menu.games') }}
    </MenuRow>
    <template #switches>
      <SwitchRow v-if="match && !match.dictionary" v-model="hasAid" :label="t('menu.aid')" />
    </template>
  </GameMenu>
</template>
