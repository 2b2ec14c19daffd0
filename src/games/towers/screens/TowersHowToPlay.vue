<script setup lang="ts">
import { t } from '../messages';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { theme } from '@/ui/theme';
import { BATTLE } from '../rules/battle';
import { KINDS_AS_WON } from '../rules/campaign';
import { CLASSIC } from '../rules/classic';
import { FIRST_HAND } from '../rules/kinds';
import { TICKS_PER_SECOND, type Mode } from '../rules/world';
import { PALETTES } from '../art/drawing';
import { JOB_SCENES, WAY_SCENES } from '../art/scenes';
import { SHIELD, STAR, TOWER_DRAWINGS } from '../art/towers';
import TowersDrawing from './art/TowersDrawing.vue';
import TowersScene from './art/TowersScene.vue';
import { UNIT_DRAWINGS } from '../art/units';

const { mode, isFaceToFace } = defineProps<{ mode: Mode | 'spelling'; isFaceToFace: boolean }>();

const PAGES = {
  classic: ['send', 'kinds', isFaceToFace ? 'pairGoal' : 'goal'],
  battle: ['send', 'counters', 'defend', 'count', 'prizes'],
  spelling: ['bells', 'send', 'counters', 'defend', 'count'],
} as const;

const box = (x: number, y: number, size: number): Record<string, number> => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="PAGES[mode].map((page) => t(`howTo.${page}`))">
    <!-- Lettering is measured in the drawing’s units, so that it scales with the drawing. -->
    <svg class="w-full h-full" viewBox="0 0 100 100" font-size="8.5">
      <template v-if="PAGES[mode][step] === 'send'">
        <path d="M0 38h100v14H0z" :fill="PALETTES[theme].water" />
        <path
          d="M15 35h16v20H15zm0 5h16m-16 5h16m-16 5h16"
          :fill="PALETTES[theme].wood"
          :stroke="PALETTES[theme].grain"
        />
        <path class="spots" d="M8 64h85M8 78h85M8 92h85" />
        <path class="route" d="M33 67L23 57V30M76 64L36 20" />
        <TowersDrawing :drawing="TOWER_DRAWINGS.red" side="opponent" v-bind="box(23, 15, 28)" />
        <TowersDrawing :drawing="UNIT_DRAWINGS.pencil" v-bind="box(36, 77, 22)" />
        <g transform="rotate(-42 80 69)">
          <TowersDrawing :drawing="UNIT_DRAWINGS.plane" v-bind="box(80, 69, 20)" />
        </g>
        <circle class="route" cx="36" cy="78" r="14" />
      </template>
      <template v-else-if="PAGES[mode][step] === 'kinds'">
        <g
          v-for="(kind, row) in FIRST_HAND"
          :key="kind"
          :transform="`translate(0 ${17 + 33 * row})`"
        >
          <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" v-bind="box(16, 0, 29)" />
          <text x="36" y="-5" class="name">{{ t(`kinds.${kind}`) }}</text>
          <text x="36" y="4">{{ t('damage', { damage: CLASSIC.kinds[kind].damage }) }}</text>
          <text x="36" y="12">
            {{ t('cooldown', { seconds: CLASSIC.kinds[kind].cooldown / TICKS_PER_SECOND }) }}
          </text>
        </g>
      </template>
      <template v-else-if="PAGES[mode][step] === 'counters'">
        <g
          v-for="(kind, row) in FIRST_HAND"
          :key="kind"
          :transform="`translate(0 ${17 + 33 * row})`"
        >
          <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" v-bind="box(18, 0, 29)" />
          <text x="50" y="4" class="order">{{ t('beats') }}</text>
          <TowersDrawing
            :drawing="UNIT_DRAWINGS[BATTLE.kinds[kind].prey]"
            side="opponent"
            v-bind="box(82, 0, 29)"
          />
        </g>
      </template>
      <template v-else-if="PAGES[mode][step] === 'defend'">
        <path class="route" d="M32 52l8-14M68 54l-8-14" />
        <TowersDrawing :drawing="TOWER_DRAWINGS.red" v-bind="box(26, 72, 48)" />
        <TowersDrawing :drawing="STAR" v-bind="box(63, 15, 20)" />
        <TowersDrawing :drawing="UNIT_DRAWINGS.pencil" side="opponent" v-bind="box(49, 22, 32)" />
        <TowersDrawing :drawing="UNIT_DRAWINGS.eraser" v-bind="box(76, 70, 32)" />
      </template>
      <template v-else-if="PAGES[mode][step] === 'prizes'">
        <TowersScene
          v-for="(kind, row) in KINDS_AS_WON.slice(FIRST_HAND.length)"
          :key="kind"
          :scene="JOB_SCENES[kind]"
          :y="34 * row"
          width="100"
          height="32"
          is-acted
        />
      </template>
      <TowersScene
        v-else-if="PAGES[mode][step] === 'bells'"
        :scene="WAY_SCENES.spelling"
        is-acted
      />
      <template v-else>
        <TowersDrawing :drawing="TOWER_DRAWINGS.green" side="opponent" v-bind="box(50, 26, 48)" />
        <TowersDrawing :drawing="SHIELD" side="opponent" v-bind="box(50, 41, 19)" />
        <TowersDrawing
          v-for="x in [18, 82]"
          :key="x"
          :drawing="TOWER_DRAWINGS.red"
          side="opponent"
          v-bind="box(x, 68, 36)"
        />
        <text
          v-for="(x, order) in [18, 82, 50]"
          :key="x"
          :x="x"
          :y="order < 2 ? 97 : 62"
          class="order"
        >
          {{ order + 1 }}
        </text>
      </template>
    </svg>
  </HowToPlaySheet>
</template>

<style scoped>
.route,
.spots {
  fill: none;
  stroke: var(--blue);
  stroke-dasharray: 2 3;
  stroke-linecap: round;
}

.spots {
  stroke-dasharray: 0 14;
  stroke-width: 2;
  opacity: 0.5;
}

text {
  fill: var(--text);
  font-size: var(--text-smaller);
}

.name,
.order {
  fill: var(--blue);
  font: 1em var(--font-hand);
}

.order {
  font-size: var(--text-larger);
  text-anchor: middle;
}
</style>
