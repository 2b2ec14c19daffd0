<script setup lang="ts">
import { computed } from 'vue';
import AppSheet from '@/ui/AppSheet.vue';
import { STICKER_NAMES } from '@/ui/stickers/drawings';
import StickerPicture from '@/ui/stickers/StickerPicture.vue';
import { nextSticker, type EarnedSticker } from './earned';
import { t } from './messages';

const { earned } = defineProps<{ earned: readonly EarnedSticker[] }>();
defineEmits<{ close: [] }>();

const toCome = computed(() => {
  const missing = STICKER_NAMES.filter((name) => !earned.some((each) => each.name === name));
  return missing.length > 0 ? missing : [nextSticker(earned).name];
});
</script>

<template>
  <AppSheet :title="t('album')" wide @close="$emit('close')">
    <p>{{ t('how', { count: earned.length }) }}</p>
    <ul class="plain-list grid gap-s text-center text-xs wrap-anywhere">
      <li v-for="{ name, isGolden, event } in earned" :key="event.id">
        <StickerPicture :name :is-golden />
        <strong class="block text-blue semibold">{{ t(`name.${name}`) }}</strong>
        <span class="text-faint" translate="no">{{ event.entry }}</span>
      </li>
      <li
        v-for="(name, place) in toCome"
        :key="name"
        :class="place === 0 ? 'rounded bg-highlight-wash' : 'later'"
        :aria-hidden="place > 0"
      >
        <StickerPicture :name is-hidden />
        <strong v-if="place === 0" class="block semibold">{{ t('next') }}</strong>
      </li>
    </ul>
  </AppSheet>
</template>

<style scoped>
ul {
  grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
  line-height: 1.15;
}

.later {
  opacity: 0.35;
}
</style>
