<script setup lang="ts">
import type { HardWord } from '@/core/results/hardWords';
import { t } from '@/kit/results/messages';
import HardWordLine from './HardWordLine.vue';

defineProps<{ words: readonly HardWord[] }>();
</script>

<template>
  <section v-if="words.length > 0">
    <h2 class="text-l">{{ t('hard.title') }}</h2>
    <ul class="plain-list grid gap-3xs">
      <li v-for="(word, at) in words" :key="at"><HardWordLine :word /></li>
    </ul>
  </section>
</template>
