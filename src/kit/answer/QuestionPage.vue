<script setup lang="ts">
import { Check } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { afterFrame } from '@/platform/afterFrame';
import { announce } from '@/ui/notices';

/** A prompt in the middle of the page, and the controls under the thumb. */
const { task } = defineProps<{ task?: string; praise?: string }>();
defineSlots<Record<'default' | 'controls', () => unknown>>();

const prompt = useTemplateRef('prompt');

// The focus goes to the controls, so the prompt is read out.
onMounted(() => afterFrame(() => task && prompt.value && announce(prompt.value.innerText)));
</script>

<template>
  <div class="page grid text-center" :class="{ praised: praise }">
    <div class="prompt" tabindex="0" role="group" :aria-label="task">
      <div ref="prompt" class="middle flex flex-col items-center wrap-anywhere">
        <p v-if="praise" class="task hand praise flex items-center gap-xs text-faint text-fit-m">
          <Check aria-hidden="true" />
          {{ praise }}
        </p>
        <p v-else-if="task" class="task hand flex items-center gap-xs text-faint text-fit-m">
          {{ task }}
        </p>
        <slot />
      </div>
    </div>
    <div class="controls grid gap-s"><slot name="controls" /></div>
  </div>
</template>

<style scoped>
.page {
  --word-size: clamp(1.5rem, min(12cqw, 9cqh), 3.5rem);
  width: min(100%, 34rem);
  height: min(100%, 44rem);
  grid-template: minmax(3rem, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-2xs) var(--space-l);
  margin: auto;
  padding: var(--space-2xs) var(--space-xs) var(--space-xs);
}

.prompt {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  overflow: hidden auto;
  outline-offset: -3px;
}

.middle {
  gap: clamp(2px, 3.5cqh - 6px, 20px);
  margin-block: auto;
  animation: arrive 0.25s ease-out;
}

.task {
  min-height: 24px;
}

.praise {
  color: var(--green);
  animation: pop 0.5s ease-out;
}

.controls {
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

.controls > :deep(.primary) {
  min-height: clamp(44px, 9cqh, 60px);
  font-size: var(--text-l);
}

/* Every gap has one width, so that it does not tell one letter from two. */
:where(.middle) :deep(:where(.blank)) {
  position: relative;
  display: inline-block;
  width: 1.3em;
  height: 1.1em;
  margin: 0 0.05em;
  border-bottom: 3px solid;
  border-radius: 6px 6px 0 0;
  background: var(--highlight);
  vertical-align: -0.2em;
}

.praised :deep(.field) {
  border-color: var(--green);
  background: var(--green-wash);
  color: var(--green);
}

@container screen (aspect-ratio > 1) and (max-height: 24rem) {
  .page {
    width: min(100%, 56rem);
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  }
}

@keyframes arrive {
  from {
    translate: 24px 0;
    opacity: 0;
  }
}

@keyframes pop {
  40% {
    scale: 1.35;
  }
}
</style>
