<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { shallowRef } from 'vue';
import { t } from './messages';
import { copyText } from '@/platform/sharing';
import AppButton from '@/ui/AppButton.vue';
import { announce } from '@/ui/notices';

/** Where the browser won't copy, it shows the link to be copied by hand. */
const { link } = defineProps<{ link: string; label: string }>();
const emit = defineEmits<{ copied: [] }>();
const outcome = shallowRef<'copied' | 'byHand'>();

async function copy(): Promise<void> {
  outcome.value = (await copyText(link)) ? 'copied' : 'byHand';
  emit('copied');
  announce(t(outcome.value));
}
</script>

<template>
  <AppButton :icon="outcome === 'copied' ? Check : Copy" @click="copy">
    {{ outcome === 'copied' ? t('copied') : label }}
  </AppButton>
  <label v-if="outcome === 'byHand'">
    <span class="faint">{{ t('byHand') }}</span>
    <input
      class="field"
      readonly
      :value="link"
      @focus="($event.target as HTMLInputElement).select()"
    />
  </label>
</template>
