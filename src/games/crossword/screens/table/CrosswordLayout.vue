<template>
  <div class="layout grid h-full flex-none">
    <slot />
    <div class="tools"><slot name="tools" /></div>
    <div class="controls"><slot name="controls" /></div>
    <div class="list"><slot name="list" /></div>
  </div>
</template>

<style scoped>
.layout {
  --key-height: clamp(44px, 6.8cqh, 60px);
  --key-rows: 4;
  --keys-in-row: 7;
  --clue-height: clamp(4rem, 11cqh, 6rem);
  --controls-height: calc(var(--clue-height) + var(--key-rows) * var(--key-height) + 4px);
  --board-side: max(160px, min(100cqw - 10px, 100cqh - var(--controls-height) - 64px));
  width: min(100%, 46rem);
  grid-template:
    'board board' 1fr
    'tools zoom' auto
    'controls controls' auto / minmax(0, 1fr) auto;
  gap: var(--space-2xs) 0;
  margin: 0 auto;
  padding: var(--space-2xs) var(--space-2xs);
}

.list {
  display: none;
  grid-area: list;
}

.tools {
  min-height: var(--target);
  grid-area: tools;
}

.controls {
  display: grid;
  min-height: var(--controls-height);
  grid-area: controls;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
}

/* On a short phone the tools stand beside the grid, which needs the height more. */
@container screen (max-height: 38rem) and (aspect-ratio <= 1) {
  .layout {
    --tools-flow: row;
    --tool-labels: none;
    --board-side: max(160px, min(100cqw - 56px, 100cqh - var(--controls-height) - 16px));
    grid-template:
      'board tools' 1fr
      'board zoom' auto
      'controls controls' auto / minmax(0, 1fr) auto;
  }
}

@container screen (min-width: 34rem) and (aspect-ratio > 1) {
  .layout {
    --key-height: clamp(44px, 7cqh, 52px);
    --clue-height: clamp(40px, 100cqh - 236px, 5rem);
    --board-side: min(100cqh - 8px, 100cqw - 324px, 54cqw, 52rem);
    width: min(100%, var(--board-side) + 40rem);
    grid-template:
      'board list list' minmax(0, 1fr)
      'board tools zoom' auto
      'board controls controls' auto / auto minmax(0, 1fr) auto;
    gap: 0;
  }

  .tools,
  .controls,
  .list {
    margin-left: var(--space-xs);
  }
}

@container screen (min-width: 56rem) or ((min-width: 34rem) and (aspect-ratio <= 1)) {
  .layout {
    --key-rows: 3;
    --keys-in-row: 9;
  }
}

@container screen (min-width: 56rem) and (min-height: 30rem) and (aspect-ratio > 1) {
  .layout {
    --board-side: min(100cqh - 32px, 50cqw, 52rem);
    --list-button: none;
    row-gap: var(--space-xs);
    padding: var(--space-l);
  }

  .list {
    display: block;
    overflow-y: auto;
    padding: var(--space-s) var(--space-m);
    border: 1.5px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .tools,
  .controls,
  .list {
    margin-left: var(--space-l);
  }
}
</style>
