<script setup lang="ts">
import { BLANK, valueOf, type TileSet } from '../rules/tileSet';

/** A tile off the board. It is square, and as wide as its parent lets it be. */
defineProps<{ set: TileSet; tile: string }>();
</script>

<template>
  <span class="face relative grid w-full place-center" translate="no" aria-hidden="true">
    <b v-if="tile !== BLANK" :data-value="valueOf(set, tile)">{{ tile.toUpperCase() }}</b>
  </span>
</template>

<style scoped>
.face {
  aspect-ratio: 1;
  border-radius: 18%;
  background: var(--highlight);
  color: var(--on-highlight);
  box-shadow:
    inset 0 -3px rgb(0 0 0 / 0.18),
    0 0 0 1px rgb(0 0 0 / 0.25);
  container-type: inline-size;
  line-height: 1;
}

b {
  --size: 1;
  font-size: calc(62cqw / var(--size));
  padding: 0 20cqw 18cqw 0;
}

b::after {
  position: absolute;
  content: attr(data-value);
  font-weight: 600;
  right: 7cqw;
  bottom: 9cqw;
  font-size: var(--text-corner);
}
</style>
