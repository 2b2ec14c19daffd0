<script setup lang="ts">
import { X } from '@lucide/vue';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import { announcement, dismiss, notices, type Notice } from './notices';
import { useFrameLate } from './useFrameLate';

/** Rendered by the sheet on top, or else by the shell: a modal makes everything outside it inert. */
const spoken = useFrameLate(() => announcement.value);

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <div class="tray" role="status" aria-atomic="false">
    <div v-for="notice in notices" :key="notice.message" class="notice">
      <p>{{ notice.message }}</p>
      <AppButton v-if="notice.action" @click="act(notice)">{{ notice.action.label }}</AppButton>
      <AppButton
        class="dismiss"
        kind="quiet"
        :icon="X"
        :label="t('close')"
        @click="dismiss(notice)"
      />
    </div>
    <p class="visually-hidden" data-testid="announcement">{{ spoken }}</p>
  </div>
</template>

<style scoped>
.tray {
  position: fixed;
  z-index: 10;
  /* Below the bar of a screen, and of the tallest sheet. */
  inset: calc(var(--above, 0px) + env(safe-area-inset-top) + var(--target) + 22px) 8px auto;
  display: grid;
  justify-content: center;
  gap: 6px;
  pointer-events: none;
}

.notice {
  display: flex;
  max-width: 32rem;
  align-items: center;
  gap: 4px;
  padding: 4px 2px 4px 14px;
  border-radius: var(--radius);
  background: var(--highlight);
  color: var(--on-highlight);
  box-shadow: var(--shadow);
  font-size: 0.9375rem;
  font-weight: 500;
  pointer-events: auto;
}

.notice p {
  min-width: 0;
  flex: 1;
  padding: 4px 0;
}

.notice .dismiss.dismiss {
  background: none;
  color: inherit;
}
</style>
