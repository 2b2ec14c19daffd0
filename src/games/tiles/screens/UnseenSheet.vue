<script setup lang="ts">
import { computed } from 'vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';
import { unseenTiles } from '../rules/board';
import { BLANK } from '../rules/tileSet';
import type { TilesState } from '../rules/turns';
import TileFace from './TileFace.vue';
import { tileText } from './wording';

const { state, rack } = defineProps<{ state: TilesState; rack: string }>();

const unseen = computed(() => Array.from(unseenTiles(state.set, state.board, rack) ?? ''));
const countOf = (kinds: string): number =>
  unseen.value.filter((tile) => kinds.includes(tile)).length;
</script>

<template>
  <AppSheet :title="t('unseen.title')">
    <p>
      {{
        t('unseen.where', {
          bag: state.bag.length,
          rack: unseen.length - state.bag.length,
          vowels: countOf(state.set.vowels),
        })
      }}
    </p>
    <ul class="plain-list grid gap-s">
      <template v-for="tile in state.set.letters + BLANK" :key="tile">
        <li v-if="countOf(tile) > 0" class="relative grid items-center gap-2xs semibold">
          <TileFace :set="state.set" :tile />
          <span class="visually-hidden">{{ tileText(state.set, tile) }}</span>
          ×{{ countOf(tile) }}
        </li>
      </template>
    </ul>
  </AppSheet>
</template>

<style scoped>
ul {
  grid-template-columns: repeat(auto-fill, minmax(4rem, 1fr));
}

li {
  grid-template-columns: 2rem auto;
}
</style>
