<template>
  <div class="note"><slot /></div>
</template>

<style scoped>
/* On the computer's side of the moat, where the player has no need to tap. */
.note {
  display: grid;
  max-width: min(92%, 17rem);
  max-height: 100%;
  grid-area: theirs;
  align-self: end;
  gap: 6px;
  margin-bottom: 5cqh;
  padding: 8px 12px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--highlight);
  color: var(--on-highlight);
  box-shadow: var(--shadow);
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

.note > :deep(button) {
  pointer-events: auto;
}
</style>
