<script setup lang="ts">
import type { Role } from '@/core/importer/reading';
import { t } from '../messages';

/** A piece of her page, drawn as what it is to the list. */
defineProps<{ text: string; part: Role }>();
</script>

<template>
  <button
    type="button"
    class="piece tappable text-start wrap-anywhere"
    :aria-description="t(`role.${part}`)"
  >
    <span :class="part" translate="no">{{ text }}</span>
  </button>
</template>

<style scoped>
.piece {
  max-width: 100%;
  padding: 0;
  border-radius: var(--space-xs);
  outline-offset: -2px;
}

.piece[aria-expanded='true'] {
  outline: 2px solid var(--blue);
}

span {
  padding: var(--space-3xs);
  border-radius: var(--space-2xs);
  box-decoration-break: clone;
  text-underline-offset: 0.25em;
}

.word,
.form {
  background: var(--highlight);
  color: var(--on-highlight);
}

.word {
  font-weight: 700;
}

.meaning {
  text-decoration: underline 2px var(--green);
}

.sentence {
  text-decoration: underline dotted 2px var(--green);
}

.heading {
  color: var(--blue);
  font-family: var(--font-hand);
}

.rule {
  background: var(--blue-wash);
}

.none {
  color: var(--faint);
}
</style>
