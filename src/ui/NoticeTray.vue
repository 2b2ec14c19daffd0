<script setup lang="ts">
import { X } from '@lucide/vue';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import { announcement, dismiss, notices, type Notice } from './notices';
import { useFrameLate } from './useFrameLate';

/** The top sheet renders the tray, or else the shell does: a modal makes all outside it inert. */
const spoken = useFrameLate(() => announcement.value);

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <div class="tray relative grid flex-none justify-center" role="status" aria-atomic="false">
    <div
      v-for="notice in notices"
      :key="notice.message"
      class="notice flex items-center gap-2xs rounded text-m"
    >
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
/* The tray takes room of its own, so that a notice never covers a button. */
.tray:has(.notice) {
  gap: var(--space-2xs);
  padding: var(--space-2xs) var(--space-s);
}

.visually-hidden {
  bottom: 0;
}

.notice {
  max-width: 32rem;
  padding: var(--space-2xs) var(--space-3xs) var(--space-2xs) var(--space-m);
  background: var(--highlight);
  color: var(--on-highlight);
  box-shadow: var(--shadow);
  font-weight: 500;
}

.notice p {
  min-width: 0;
  flex: 1;
  padding: var(--space-2xs) 0;
}

.notice .dismiss.dismiss {
  background: none;
  color: inherit;
}
</style>
