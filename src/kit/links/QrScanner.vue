<script setup lang="ts">
import type Scanner from 'qr-scanner';
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { t } from './messages';

/** Watches through the camera for as long as it is rendered. */
const emit = defineEmits<{ scan: [text: string]; fail: [] }>();

/** The library would shrink the picture to 400 pixels, too few for a dense code. */
const MOST_PIXELS = 1080;

const video = useTemplateRef('video');
let scanner: Scanner | undefined;

function centreSquare({ videoWidth, videoHeight }: HTMLVideoElement): Scanner.ScanRegion {
  const side = Math.min(videoWidth, videoHeight);
  const scaled = Math.min(side, MOST_PIXELS);
  const [x, y] = [(videoWidth - side) >> 1, (videoHeight - side) >> 1];
  return { x, y, width: side, height: side, downScaledWidth: scaled, downScaledHeight: scaled };
}

async function start(): Promise<void> {
  const { default: Library } = await import('qr-scanner');
  if (!video.value) return;
  scanner = new Library(video.value, ({ data }) => emit('scan', data), {
    calculateScanRegion: centreSquare,
    maxScansPerSecond: 8,
  });
  await scanner.start();
}

/** Turning the phone resizes the picture, but the library measures it only on this event. */
const measureAgain = (): void => void video.value?.dispatchEvent(new Event('loadedmetadata'));

onMounted(() => start().catch(() => emit('fail')));
onBeforeUnmount(() => scanner?.destroy());
</script>

<template>
  <video ref="video" muted playsinline :aria-label="t('camera')" @resize="measureAgain" />
</template>

<style scoped>
video {
  width: min(100%, 45vh);
  aspect-ratio: 1;
  align-self: center;
  border-radius: var(--radius);
  background: #000;
  object-fit: cover;
}
</style>
