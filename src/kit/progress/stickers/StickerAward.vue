<script setup lang="ts">
import type { MemoryApi } from '@workers/memory';
import MemoryWorker from '@workers/memory?worker';
import { shallowRef } from 'vue';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { awardSticker, type Award } from './award';
import StickerCelebration from './StickerCelebration.vue';

/** Awards the stickers that these lists have earned, and celebrates each in turn. */
const { listIds } = defineProps<{ listIds: readonly string[] }>();

const worker = useWorker<MemoryApi>(MemoryWorker);
const awards = shallowRef<readonly Award[]>([]);

useJob(
  (_, { signal }) =>
    worker.call(
      async (remote) => {
        for (const id of new Set(listIds)) {
          const award = await awardSticker(id, remote);
          if (award) awards.value = [...awards.value, award];
        }
      },
      { signal },
    ),
  AT_ONCE,
);
</script>

<template>
  <StickerCelebration
    v-if="awards[0]"
    :key="awards[0].name"
    :award="awards[0]"
    @close="awards = awards.slice(1)"
  />
</template>
