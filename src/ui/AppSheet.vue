<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, shallowRef, useId, useTemplateRef } from 'vue';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import { keyboardCover } from './keyboardCover';
import NoticeTray from './NoticeTray.vue';
import { useSheetStack } from './sheets';
import TapShields from './TapShields.vue';

/** A modal sheet, open for as long as it is rendered: `<AppSheet v-if="…" @close="…">`. */
defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const titleId = useId();
const isOnTop = useSheetStack(() => emit('close'));
const pressedOutside = shallowRef(false);

onMounted(() => dialog.value?.showModal());
// Closing, unlike removal, hands the focus back.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="sheet flex flex-col bg-paper"
    :class="{ wide }"
    :style="{ '--above': `${keyboardCover.top}px`, '--below': `${keyboardCover.bottom}px` }"
    :aria-labelledby="titleId"
    @close="emit('close')"
    @pointerdown="pressedOutside = $event.target === dialog"
    @click.self="pressedOutside && emit('close')"
  >
    <header class="flex items-center justify-between">
      <h2 :id="titleId" class="min-w-0 text-xl" tabindex="-1" autofocus>{{ title }}</h2>
      <AppButton kind="quiet" :icon="X" :label="t('close')" @click="emit('close')" />
    </header>
    <NoticeTray v-if="isOnTop" />
    <div
      class="content stack relative scroll-y"
      tabindex="0"
      role="group"
      :aria-labelledby="titleId"
    >
      <slot />
    </div>
    <footer v-if="$slots.actions" class="flex gap-s"><slot name="actions" /></footer>
    <TapShields v-if="isOnTop" />
  </dialog>
</template>

<style scoped>
.sheet {
  --sheet-room: calc(100% - var(--above) - var(--below) - env(safe-area-inset-top));
  inset: var(--above) 0 var(--below);
  width: min(100%, 30rem);
  max-width: none;
  max-height: calc(var(--sheet-room) - 12px);
  margin: auto auto 0;
  padding: 0 0 env(safe-area-inset-bottom);
  border: 0;
  border-radius: 20px 20px 0 0;
  color: var(--text);
  box-shadow: var(--shadow);
  animation: appear 0.2s ease-out;
}

/* Moving the sheet itself would move what is fixed inside it. */
header,
.content,
footer {
  animation: rise 0.2s ease-out;
}

.wide {
  width: min(100%, 48rem);
}

.sheet::backdrop {
  background: rgb(10 16 34 / 0.5);
}

header {
  padding: var(--space-s) var(--space-xs) 0 var(--space-l);
}

.content {
  padding: var(--space-s) var(--space-l) var(--space-l);
  outline-offset: -3px;
  overscroll-behavior: contain;
}

.content > :deep(*) {
  flex-shrink: 0;
}

footer {
  flex-wrap: wrap;
  padding: var(--space-s) var(--space-l) var(--space-m);
  border-top: 1px solid var(--rule);
}

footer > :deep(*) {
  flex: 1 1 auto;
}

@media (min-width: 34rem) and (min-height: 30rem) {
  .sheet {
    max-height: calc(var(--sheet-room) - 48px);
    margin: auto;
    border-radius: 20px;
  }
}

@keyframes rise {
  from {
    translate: 0 12px;
  }
}
</style>
