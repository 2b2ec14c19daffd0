<script setup lang="ts">
import { t } from './messages';
import type { Standing } from '@/core/memory/standing';

/** An empty, a half and a full circle. */
defineProps<{ standing?: Standing }>();
</script>

<template>
  <span v-if="standing" class="mark" :class="standing" role="img" :aria-label="t(standing)" />
</template>

<style scoped>
.mark {
  width: 14px;
  height: 14px;
  flex: none;
  border: 1.5px solid var(--green);
  border-radius: 50%;
}

.new {
  border-color: var(--edge);
}

.learning {
  --amber: color-mix(in srgb, orange, var(--text) 25%);
  border-color: var(--amber);
  background: linear-gradient(90deg, var(--amber) 50%, transparent 0);
}

.known {
  background: var(--green);
}
</style>
