<script setup lang="ts">
import { nextTick, useId } from 'vue';
import { clamp } from '@/core/lib/numbers';
import { ARROWS } from '@/kit/letterGrid/physicalKeys';
import { vDragged } from '@/ui/dragged';
import { t } from '../messages';
import type { TileSet } from '../rules/tileSet';
import TileFace from './TileFace.vue';
import type { Draft, RackTile } from './useDraft';
import { tileText } from './wording';

const { set, draft, dragged, over } = defineProps<{
  set: TileSet;
  draft: Draft;
  /** The id of the tile that is being dragged, and the place that it is over. */
  dragged?: number;
  over?: number;
}>();
const emit = defineEmits<{ tap: [tile: RackTile, event: MouseEvent] }>();
const keysId = useId();

/** The tiles between a dragged one's old place and its new one slide over to make room. */
function shiftOf(place: number): number {
  const from = draft.tiles.findIndex(({ id }) => id === dragged);
  if (from < 0 || over === undefined) return 0;
  if (place === from) return over - from;
  return Number(place < from && place >= over) - Number(place > from && place <= over);
}

function labelOf({ tile, cell }: RackTile): string {
  const text = tileText(set, tile);
  return cell === undefined ? text : t('rack.laid', { tile: text });
}

async function keydown(event: KeyboardEvent, { id }: RackTile, place: number): Promise<void> {
  const [dir, step = 0] = ARROWS[event.key] ?? [];
  if (!event.shiftKey || dir !== 'across') return;
  event.stopPropagation();
  draft.arrange(id, clamp(place + step, 0, draft.tiles.length - 1));
  // An element that is moved in the page loses the focus.
  await nextTick();
  (event.target as HTMLElement).focus();
}
</script>

<template>
  <div
    v-dragged
    class="flex justify-center"
    role="group"
    data-quick
    :aria-label="t('rack.label')"
    :aria-describedby="keysId"
  >
    <button
      v-for="(each, place) in draft.tiles"
      :key="each.id"
      type="button"
      class="rounded"
      :class="{ away: each.cell !== undefined || each.id === dragged, sliding: over !== undefined }"
      :style="{ '--shift': shiftOf(place) }"
      :data-place="place"
      :aria-label="labelOf(each)"
      :aria-pressed="each.id === draft.picked"
      @click="emit('tap', each, $event)"
      @keydown="keydown($event, each, place)"
    >
      <span class="slot block"><TileFace :set :tile="each.tile" /></span>
    </button>
    <p :id="keysId" hidden>{{ t('rack.keys') }}</p>
  </div>
</template>

<style scoped>
/* The gaps belong to the buttons, so that seven targets of 44 px fit a row of 320. */
button {
  width: min(100% / 7, 68px);
  padding: var(--space-2xs) 0;
}

.slot {
  padding: var(--space-3xs);
  pointer-events: none;
  translate: calc(100% * var(--shift));
  animation: draw 0.25s ease-out;
}

.sliding .slot {
  transition: translate 0.12s;
}

.away .slot {
  opacity: 0.2;
}

[aria-pressed='true'] .face {
  outline: 3px solid var(--blue);
  translate: 0 -6px;
}

[data-pressed] .face {
  scale: 0.92;
}

@keyframes draw {
  from {
    scale: 0.5;
  }
}
</style>
