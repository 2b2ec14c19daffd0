<script setup lang="ts">
import { vUnasked } from '@/ui/shields';

/** The default slot holds a DuelBoard. */
defineProps<{
  /** A text box leaves the board more room than a word tray does. */
  isTyping?: boolean;
  /** The end card's buttons come up where the player has been tapping, so they are shielded. */
  isOver?: boolean;
}>();
</script>

<template>
  <div class="layout grid h-full" :class="{ typing: isTyping }">
    <slot />
    <div class="status"><slot name="status" /></div>
    <div class="panel"><slot name="panel" /></div>
    <div v-if="isOver" v-unasked class="actions flex flex-wrap gap-2xs">
      <slot name="actions" />
    </div>
    <div v-else class="actions flex flex-wrap gap-2xs"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.layout {
  --below: 13.75rem;
  --board-side: min(100cqw - 8px, max(100cqh - var(--below), 45cqh));
  grid-template:
    'board board' auto
    'status zoom' auto
    'panel panel' minmax(3rem, 1fr)
    'actions actions' auto / minmax(0, 1fr) auto;
  padding-top: var(--space-2xs);
}

.typing {
  --below: 11.5rem;
}

.status {
  --meaning-lines: 1;
  display: grid;
  min-height: 3.2rem;
  grid-area: status;
  align-content: center;
  padding: var(--space-3xs) var(--space-s);
  font-size: var(--text-narrow-m);
  line-height: 1.2;
}

/* The room is kept, so that the words do not move under the thumb. */
@container screen (min-height: 38rem) {
  .status {
    --meaning-lines: 2;
    min-height: 5.1em;
  }
}

/* A typed word has no clue to show. */
.typing .status {
  min-height: 2.75rem;
}

.panel {
  display: grid;
  grid-area: panel;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.actions {
  grid-area: actions;
  padding: var(--space-2xs) var(--space-xs) var(--space-xs);
}

.actions > :deep(.button:not(.bare)) {
  padding-inline: var(--space-s);
}

.actions > :deep(.primary) {
  flex: 1 1 auto;
}

/* A phone's keyboard is open: the board and the word stay, and the buttons wait for it to close. */
@container screen (max-height: 24rem) and (not (min-width: 34rem)) {
  .typing {
    --below: 6.25rem;
  }

  .typing .actions {
    display: none;
  }
}

@container screen (min-width: 34rem) and (aspect-ratio > 1) {
  .layout {
    --margin: clamp(4px, 100cqh / 20 - 14px, 24px);
    --board-side: min(100cqh - 2 * var(--margin), 100cqw - 316px, 62cqw);
    grid-template:
      'board status zoom' auto
      'board panel panel' minmax(3rem, 1fr)
      'board actions actions' auto / auto minmax(0, 1fr) auto;
    width: min(100%, var(--board-side) + 34rem);
    margin: 0 auto;
    padding: var(--margin);
  }

  .status,
  .panel,
  .actions {
    margin-left: calc(var(--margin) - 4px);
  }

  .status {
    font-size: var(--text-roomy);
  }

  .actions {
    padding: var(--space-2xs) var(--space-3xs) 0 var(--space-xs);
  }
}
</style>
