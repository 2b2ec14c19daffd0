<script setup lang="ts">
import type { Turn } from '../rules/turns';
import { inkOf, turnText, type Seating } from './wording';

defineProps<{ seating: Seating; turns: readonly Turn[] }>();
</script>

<template>
  <ol class="plain-list">
    <li
      v-for="(turn, index) in turns"
      :key="index"
      class="flex justify-between gap-s"
      :class="inkOf(seating, turn.side) === 'blue' ? 'text-blue' : 'text-red'"
    >
      <span class="min-w-0">{{ turnText(seating, turn) }}</span>
      <b>{{ turn.before.scores[0] + (turn.score?.points ?? 0) }}</b>
    </li>
  </ol>
</template>
