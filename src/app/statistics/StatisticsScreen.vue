<script setup lang="ts">
import { Eraser } from '@lucide/vue';
import { formatTime } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { panelsAt } from '../games';
import { countedFrom, readCounted } from './counting';
import { t } from './messages';
import StatisticsGame from './StatisticsGame.vue';

const panels = panelsAt('statistics');
const counted = useJob(readCounted, { input: () => countedFrom.value });

async function reset(): Promise<void> {
  const question = {
    title: t('reset.title'),
    message: t('reset.message'),
    confirm: t('reset.confirm'),
  };
  if (!(await ask(question))) return;
  countedFrom.value = Date.now();
  notify(t('reset.done'));
}
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page" parent="/games">
    <JobNote v-if="!counted.value" :job="counted" :failure="common('saving.unreadable')" />
    <template v-else>
      <component :is="panel" v-for="(panel, place) in panels" :key="place" />
      <StatisticsGame v-for="game in counted.value" :key="game.card.id" v-bind="game" />
      <p v-if="countedFrom" class="faint">{{ t('from', { time: formatTime(countedFrom) }) }}</p>
      <AppButton
        v-if="counted.value.some(({ outcomes }) => outcomes.length)"
        :icon="Eraser"
        @click="reset"
      >
        {{ t('reset.button') }}
      </AppButton>
    </template>
  </ScreenFrame>
</template>
