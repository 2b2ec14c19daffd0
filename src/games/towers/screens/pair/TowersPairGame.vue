<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { t } from '../../messages';
import { MIDLINE, type Point } from '../../rules/field';
import type { TowersRecord } from '../../rules/record';
import TowersTray from '../arena/TowersTray.vue';
import { useControls } from '../arena/useControls';
import { useKeyboard } from '../arena/useKeyboard';
import type { LivePlay } from '../arena/useLivePlay';
import type { FieldHandle } from '../field/useRenderer';
import TowersField from '../field/TowersField.vue';
import TowersScore from '../field/TowersScore.vue';
import { useFieldCommentary, useRushNews } from '../field/useFieldCommentary';
import TowersPairEnd from './TowersPairEnd.vue';
import TowersTurned from './TowersTurned.vue';

/** One game between two people, each with a tray at their own end of the field. */
const { live } = defineProps<{ live: LivePlay; record: TowersRecord }>();

const { playback } = live;
const field = useTemplateRef<FieldHandle>('field');
const locate = (event: PointerEvent): Point | null => field.value?.locate(event) ?? null;
const red = useControls(live, 'opponent', locate);
const blue = useControls(live, 'player', locate);
const people = [red, blue];
const rushNews = useRushNews(playback);

useKeyboard(live, people, () => field.value);
useFieldCommentary(playback);

/** A finger belongs to the half that it comes down on. */
function pressField(event: PointerEvent): void {
  const point = locate(event);
  if (point) (point.y < MIDLINE ? red : blue).press(event);
}
</script>

<template>
  <div class="table relative min-h-0 flex-1 gap-xs">
    <TowersScore class="visually-hidden" :playback />
    <TowersField
      ref="field"
      v-slot="{ view }"
      :playback
      :ghosts="() => [...red.ghosts, ...blue.ghosts]"
      is-shared
      role="application"
      tabindex="0"
      :aria-label="t('field')"
      aria-describedby="towers-keys"
      @pointerdown="pressField"
    >
      <TowersTurned
        v-for="{ side, complaint } in people"
        :key="side"
        :class="`${side}-half`"
        :turn="view.turns[side]"
      >
        <TowersPairEnd :live :side :record :note="complaint || rushNews" />
      </TowersTurned>
    </TowersField>
    <TowersTurned
      v-for="person in people"
      :key="person.side"
      :class="`${person.side}-tray`"
      :turn="field?.view.turns[person.side]"
    >
      <TowersTray
        v-model="person.kind"
        :playback
        :side="person.side"
        :label="t(`pair.units.${person.side}`)"
        @press="person.press"
      />
    </TowersTurned>
    <p id="towers-keys" class="faint">{{ t('pair.keys') }}</p>
  </div>
</template>

<style scoped>
.table {
  --tray: clamp(3.625rem, 9cqmax, 6.5rem);
  display: grid;
  grid-template: 'red' var(--tray) 'field' minmax(0, 1fr) 'blue' var(--tray) / minmax(0, 1fr);
  padding: var(--space-xs);
}

.table > :deep(.room) {
  grid-area: field;
}

.player-tray {
  grid-area: blue;
}

.opponent-tray {
  grid-area: red;
}

.player-half {
  grid-area: ours;
}

.opponent-half {
  grid-area: theirs;
}

#towers-keys {
  display: none;
}

@container screen (aspect-ratio > 1) {
  .table {
    grid-template: 'blue field red' minmax(0, 1fr) / var(--tray) minmax(0, 1fr) var(--tray);
  }

  /* At a keyboard nothing is turned, so the trays are columns. */
  @media not (pointer: coarse) {
    .table {
      --tray: 9rem;
      --tray-flow: row;
      --tray-icon: clamp(36px, 12cqh, 96px);
      grid-template-areas: 'blue field red' 'keys keys keys';
    }

    #towers-keys {
      display: block;
      grid-area: keys;
      text-align: center;
    }
  }
}
</style>
