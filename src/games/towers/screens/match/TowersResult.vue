<script setup lang="ts">
import { Film } from '@lucide/vue';
import { useTimeout } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { LEVELS, type Options } from '../../rules/record';
import { hitPointsOf, standingTowers, type Ending, type World } from '../../rules/world';
import TowersCard from '../field/TowersCard.vue';
import TowersPrize from './TowersPrize.vue';

const { world, ending, options } = defineProps<{
  world: World;
  ending: Ending;
  options: Options;
}>();
const emit = defineEmits<{ start: [options: Options]; replay: [] }>();

/** The tower has time to crumble. */
const isDue = useTimeout(900);

const nextLevel = computed(
  () => ending.result === 'won' && LEVELS[LEVELS.indexOf(options.level) + 1],
);
const reason = computed(() => {
  const { cause, result } = ending;
  if (cause === 'green') return t(result === 'won' ? 'reasons.theirGreen' : 'reasons.ourGreen');
  const [player = 0, opponent = 0] = (['player', 'opponent'] as const).map((side) =>
    cause === 'towers' ? standingTowers(world, side).length : hitPointsOf(world, side),
  );
  return t(`reasons.${cause}`, { player, opponent });
});
</script>

<template>
  <TowersCard v-if="isDue" class="result" :title="t(`results.${ending.result}`)">
    <p role="status">{{ reason }}</p>
    <TowersPrize v-if="ending.result === 'won'" :world="world" :options="options" />
    <p v-else class="faint">{{ t(`tips.${options.mode}`) }}</p>
    <template #actions>
      <AppButton kind="primary" @click="emit('start', options)">{{ t('again') }}</AppButton>
      <AppButton :icon="Film" @click="emit('replay')">{{ t('replay.title') }}</AppButton>
      <AppButton v-if="nextLevel" @click="emit('start', { ...options, level: nextLevel })">
        {{ t('nextLevel') }}
      </AppButton>
    </template>
  </TowersCard>
</template>

<style scoped>
.result {
  animation: arrive 0.3s;
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.6;
  }
}
</style>
