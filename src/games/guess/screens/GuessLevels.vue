<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { FIXED_LEVELS, LIMITS, type Level, type Limits, type SetUp } from '../rules/levels';
import GuessCustom from './GuessCustom.vue';
import { guesser, GUESSERS, lastLevel } from './options';

const emit = defineEmits<{ choose: [setUp: SetUp] }>();

const guessers = computed(() => GUESSERS.map((value) => ({ value, label: t(`role.${value}`) })));
const showsCustom = shallowRef(lastLevel.value === 'custom');

function choose(level: Level, limits: Limits): void {
  lastLevel.value = level;
  emit('choose', { level, ...limits, isSwapped: guesser.value === 'computer' });
}
</script>

<template>
  <ChoiceGroup v-model="guesser" :label="t('role.label')" :choices="guessers" />
  <div class="levels grid gap-s" role="group" :aria-label="t('difficulty')">
    <strong class="semibold" aria-hidden="true">{{ t('difficulty') }}</strong>
    <button
      v-for="level in FIXED_LEVELS"
      :key="level"
      class="grid rounded bg-card text-start"
      type="button"
      :class="{ last: level === lastLevel }"
      @click="choose(level, LIMITS[level])"
    >
      <span class="hand text-blue text-xl">{{ card(level) }}</span>
      {{ t('limits', { ...LIMITS[level], count: LIMITS[level].tries }) }}
    </button>
    <button
      class="grid rounded bg-card text-start"
      type="button"
      :aria-expanded="showsCustom"
      @click="showsCustom = !showsCustom"
    >
      <span class="hand text-blue text-xl">{{ card('custom') }}</span>
      {{ t('custom.hint') }}
    </button>
  </div>
  <GuessCustom
    v-if="showsCustom"
    :has-tries="guesser === 'player'"
    @choose="choose('custom', $event)"
  />
</template>

<style scoped>
button {
  padding: clamp(8px, 1.8vh, 18px) 16px;
  border: 1.5px solid var(--edge);
}

.last {
  border-color: var(--blue);
  background: var(--highlight-wash);
}

@media (hover: hover) {
  button:hover {
    background: var(--blue-wash);
  }
}

@media (aspect-ratio > 1) and (not (min-height: 30rem)) {
  .levels {
    grid-template-columns: 1fr 1fr;
  }

  strong {
    display: none;
  }
}
</style>
