<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { nextSticker, useStickers } from '@/kit/progress/stickers/earned';
import { t } from '@/kit/progress/stickers/messages';
import StickerAlbum from '@/kit/progress/stickers/StickerAlbum.vue';
import StickerPicture from '@/ui/stickers/StickerPicture.vue';

/** The latest stickers, on the label's corners. The one on the right opens the album. */
const stickers = useStickers();
const isOpen = shallowRef(false);
const latest = computed(() => (stickers.value ?? []).slice(-4).reverse());
</script>

<template>
  <template v-if="stickers.value">
    <div
      v-for="({ name, isGolden, event }, place) in latest.slice(1)"
      :key="event.id"
      class="sticker absolute"
      :class="`older-${place}`"
    >
      <StickerPicture :name :is-golden />
    </div>
    <button
      type="button"
      class="sticker absolute"
      aria-haspopup="dialog"
      :aria-label="t('count', { count: stickers.value.length })"
      @click="isOpen = true"
    >
      <StickerPicture v-if="latest[0]" :name="latest[0].name" :is-golden="latest[0].isGolden" />
      <StickerPicture v-else :name="nextSticker([]).name" is-hidden />
    </button>
    <StickerAlbum v-if="isOpen" :earned="stickers.value" @close="isOpen = false" />
  </template>
</template>

<style scoped>
.sticker {
  --size: clamp(46px, 8vmin + 14px, 72px);
  --out: calc(var(--size) * -0.66);
  width: var(--size);
  height: var(--size);
  animation: appear 0.3s;
}

button {
  top: -4px;
  right: var(--out);
  rotate: 10deg;
}

div {
  pointer-events: none;
}

.older-0 {
  top: -4px;
  left: var(--out);
  rotate: -12deg;
}

.older-1 {
  right: var(--out);
  bottom: -10px;
  rotate: -8deg;
}

.older-2 {
  bottom: -10px;
  left: var(--out);
  rotate: 7deg;
}
</style>
