<script setup lang="ts">
import { shallowRef } from 'vue';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import AppSheet from './AppSheet.vue';

/** A page for each caption. The slot draws the picture for a step. */
const { captions } = defineProps<{ captions: readonly string[] }>();
const emit = defineEmits<{ close: [] }>();
defineSlots<{ default(props: { step: number }): unknown }>();

const step = shallowRef(0);

function advance(): void {
  if (step.value < captions.length - 1) step.value++;
  else emit('close');
}
</script>

<template>
  <AppSheet :title="t('howToPlay')" @close="emit('close')">
    <div class="page grid gap-s">
      <div class="picture grid place-center" aria-hidden="true"><slot :step="step" /></div>
      <div aria-live="polite">
        <p class="faint">{{ t('step', { step: step + 1, steps: captions.length }) }}</p>
        <div class="captions grid">
          <p v-for="(caption, index) in captions" :key="index" :class="{ hidden: index !== step }">
            {{ caption }}
          </p>
        </div>
      </div>
    </div>
    <template #actions>
      <AppButton :disabled="step === 0" @click="step--">{{ t('previous') }}</AppButton>
      <AppButton kind="primary" @click="advance">
        {{ step < captions.length - 1 ? t('next') : t('gotIt') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
/* A square that the picture may fill. */
.picture {
  width: min(100%, 42vh);
  aspect-ratio: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  margin: 0 auto;
}

/* The captions share one cell, so that the buttons stay under the thumb from page to page. */
.captions p {
  grid-area: 1 / 1;
}

.hidden {
  visibility: hidden;
}

@media (aspect-ratio > 1) and (not (min-height: 30rem)) {
  .page {
    grid-template-columns: 50vh 1fr;
  }

  .picture {
    width: 100%;
  }
}
</style>
