<script setup lang="ts">
import { ScanLine } from '@lucide/vue';
import { shallowRef } from 'vue';
import QrScanner from '@/kit/links/QrScanner.vue';
import FileButton from '@/kit/lists/import/FileButton.vue';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { AS_TYPED } from '@/ui/asTyped';
import { CUES, playCue } from '@/ui/cues';
import { MOST_MEGABYTES } from '@/core/words/limits';
import { t } from '@/kit/results/messages';
import { receive, type Receipt } from '../receiving';
import ReceiptList from './ReceiptList.vue';

/** `list` is the identity of the list on screen, and `content` is read at once. */
const { content } = defineProps<{ list?: string; content?: string | File }>();
defineEmits<{ close: [] }>();

const pasted = shallowRef('');
const camera = shallowRef<'on' | 'missing'>();
const receipts = shallowRef<readonly Receipt[]>([]);
/** The camera reports a code many times a second. */
const scanned = new Set<string>();

const receiving = useJob(receive, { input: () => content ?? null, onDone: show });

function show(arrived: readonly Receipt[], from: string | File): void {
  if (from === pasted.value) pasted.value = '';
  if (camera.value !== 'on') receipts.value = arrived;
  else {
    receipts.value = [...arrived, ...receipts.value];
    playCue(arrived.every(({ result }) => result) ? CUES.good : CUES.bad);
  }
}

async function take(given: string | File): Promise<void> {
  if (receiving.status !== 'working') await receiving.run(given);
}

async function takeCode(text: string): Promise<void> {
  if (scanned.has(text) || receiving.status === 'working') return;
  const arrived = await receiving.run(text);
  // One that storage refused is tried again.
  if (arrived || receiving.fault === 'noLinks') scanned.add(text);
}

function startCamera(): void {
  receiving.reset();
  camera.value = 'on';
}
</script>

<template>
  <AppSheet :title="t('add.title')" :class="{ scanning: camera === 'on' }" @close="$emit('close')">
    <QrScanner v-if="camera === 'on'" @scan="takeCode" @fail="camera = 'missing'" />
    <p v-if="receiving.fault" class="fault text-red" role="alert">
      {{ t(`fault.${receiving.fault}`, { megabytes: MOST_MEGABYTES }) }}
    </p>
    <ReceiptList v-if="receipts.length > 0" :receipts :list />
    <p v-else-if="camera === 'on'">{{ t('add.scanning') }}</p>
    <template v-else>
      <AppButton :icon="ScanLine" @click="startCamera">{{ t('add.scan') }}</AppButton>
      <p v-if="camera === 'missing'" class="fault text-red" role="alert">{{ t('add.noCamera') }}</p>
      <label class="grid gap-2xs">
        <strong class="semibold">{{ t('add.paste') }}</strong>
        <textarea v-model="pasted" v-bind="AS_TYPED" class="field" rows="3" />
      </label>
      <FileButton @pick="take" />
    </template>
    <template #actions>
      <template v-if="receipts.length > 0 || camera === 'on'">
        <AppButton v-if="camera !== 'on'" @click="receipts = []">{{ t('add.more') }}</AppButton>
        <AppButton kind="primary" @click="$emit('close')">{{ t('add.done') }}</AppButton>
      </template>
      <AppButton
        v-else
        kind="primary"
        :disabled="!pasted.trim() || receiving.status === 'working'"
        @click="take(pasted)"
      >
        {{ t(receiving.status === 'working' ? 'add.busy' : 'add.read') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
/* Or the camera would move up with every result. */
.scanning {
  height: 100%;
}

.scanning :deep(.content) {
  flex: 1;
}

textarea {
  resize: vertical;
}
</style>
