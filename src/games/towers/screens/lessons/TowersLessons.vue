<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { announce } from '@/ui/notices';
import { LESSONS } from '../../rules/lessons';
import TowersArena from '../arena/TowersArena.vue';
import TowersCard from '../field/TowersCard.vue';
import TowersCounters from './TowersCounters.vue';
import { useLessons } from './useLessons';

const emit = defineEmits<{ close: [isFinished: boolean] }>();

const { live, index, lesson, isLearnt, open } = useLessons();
const prompt = computed(() => t(`lessons.prompts.${lesson.value.threat.kind}`));
const isLast = computed(() => index.value === LESSONS.length - 1);

watchEffect(() => announce(prompt.value));
</script>

<template>
  <TowersArena :live :prompt="prompt" :advice="lesson.answer">
    <template #waiting>
      <AppButton @click="emit('close', false)">{{ t('lessons.skip') }}</AppButton>
    </template>
    <template #over>
      <TowersCard :title="t(isLearnt ? 'lessons.learnt' : 'lessons.missed')">
        <TowersCounters :only="isLearnt && isLast ? undefined : lesson.answer.kind" />
        <p>{{ t(`counters.${lesson.answer.kind}`) }}</p>
        <p class="faint">
          {{
            isLearnt
              ? common('step', { step: index + 1, steps: LESSONS.length })
              : t('lessons.hint')
          }}
        </p>
        <template #actions>
          <AppButton v-if="!isLearnt" kind="primary" @click="open(index)">
            {{ common('retry') }}
          </AppButton>
          <AppButton v-else-if="isLast" kind="primary" @click="emit('close', true)">
            {{ t('lessons.done') }}
          </AppButton>
          <AppButton v-else kind="primary" @click="open(index + 1)">{{ common('next') }}</AppButton>
        </template>
      </TowersCard>
    </template>
  </TowersArena>
</template>
