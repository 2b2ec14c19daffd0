<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { t } from '@/kit/results/messages';

/** Lays out a table with notes above and below it, a panel beside it on a laptop, and buttons. */
const isWide = useMediaQuery('(min-width: 56rem) and (min-height: 30rem)');
</script>

<template>
  <div class="frame flex min-h-0 flex-1 flex-col bg-paper">
    <div class="flex min-h-0 min-w-0 flex-1">
      <div
        class="scroller relative min-w-0 flex-1"
        tabindex="0"
        role="region"
        :aria-label="t('table.title')"
      >
        <div class="page">
          <div class="note grid gap-s"><slot name="above" :is-wide /></div>
          <slot :is-wide />
          <div class="note grid gap-s"><slot name="below" /></div>
        </div>
      </div>
      <section v-if="isWide" class="aside stack scroll-y bg-card" tabindex="0">
        <slot name="aside" />
      </section>
    </div>
    <div class="actions flex justify-center gap-s"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
/* One scroller takes both directions, so that the names and the headings can stick to its edges. */
.scroller {
  overflow: auto;
  container-type: size;
  outline-offset: -3px;
  overscroll-behavior: contain;
}

.page {
  width: max-content;
  min-width: 100%;
}

.note {
  position: sticky;
  left: 0;
  width: 100cqw;
  padding: var(--space-s) var(--space-m);
}

.note:not(:has(*)) {
  display: none;
}

.aside {
  width: clamp(18rem, 26vw, 26rem);
  padding: var(--space-l);
  border-left: 1px solid var(--rule);
  outline-offset: -3px;
}

.actions {
  padding: var(--space-s);
  border-top: 1px solid var(--rule);
}

.actions > :deep(.button) {
  flex: 0 1 20rem;
  padding-inline: var(--space-2xs);
}

@container screen (max-width: 34rem) or (max-height: 24rem) {
  .actions > :deep(.button) {
    font-size: var(--text-narrow-s);
  }

  .actions > :deep(.button > svg) {
    display: none;
  }
}

@container screen (max-height: 24rem) and (min-width: 34rem) {
  .frame {
    flex-direction: row;
  }

  .actions {
    width: 9rem;
    flex-direction: column;
    border-top: 0;
    border-left: 1px solid var(--rule);
  }

  .actions > :deep(.button) {
    flex: none;
  }
}

@media screen and (min-width: 56rem) {
  .page {
    font-size: var(--text-xl);
  }
}
</style>
