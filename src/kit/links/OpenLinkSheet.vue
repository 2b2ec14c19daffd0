<script setup lang="ts">
import { ScanLine } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { AS_TYPED } from '@/ui/asTyped';
import { routeOfLink } from './ownLinks';
import QrScanner from './QrScanner.vue';

/** Takes a pasted or scanned link to any screen: an app installed on an iPhone gets none by itself. */
const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const pasted = shallowRef('');
const isScanning = shallowRef(false);
const fault = shallowRef<'notOurs' | 'noCamera'>();

function open(text: string): void {
  const route = routeOfLink(router, text);
  fault.value = route ? undefined : 'notOurs';
  if (!route) return;
  emit('close');
  void router.push(route);
}

function scan(isOn: boolean): void {
  isScanning.value = isOn;
  fault.value = isOn ? undefined : 'noCamera';
}
</script>

<template>
  <AppSheet :title="t('openTitle')" @close="emit('close')">
    <QrScanner v-if="isScanning" @scan="open" @fail="scan(false)" />
    <AppButton v-else :icon="ScanLine" @click="scan(true)">{{ t('scan') }}</AppButton>
    <p v-if="fault" class="fault text-red" role="alert">{{ t(fault) }}</p>
    <label class="grid gap-2xs">
      <strong class="semibold">{{ t('paste') }}</strong>
      <input
        v-model="pasted"
        v-bind="AS_TYPED"
        class="field"
        inputmode="url"
        @keydown.enter.prevent="open(pasted)"
      />
    </label>
    <template #actions>
      <AppButton kind="primary" :disabled="!pasted" @click="open(pasted)">
        {{ t('open') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
