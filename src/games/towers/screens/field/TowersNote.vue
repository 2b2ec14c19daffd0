<template>
  <div class="note grid gap-xs scroll-y rounded text-m semibold text-center"><slot /></div>
</template>

<style scoped>
/* The note lies on the computer's side of the moat, where the player has no need to tap. */
.note {
  max-width: min(92%, 17rem);
  max-height: 100%;
  grid-area: theirs;
  align-self: end;
  margin-bottom: 5cqh;
  padding: var(--space-s) var(--space-m);
  background: var(--highlight);
  color: var(--on-highlight);
  box-shadow: var(--shadow);
  line-height: 1.2;
  text-wrap: balance;
}

.note > :deep(button) {
  pointer-events: auto;
}
</style>
