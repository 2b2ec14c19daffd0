<template>
  <svg viewBox="0 0 100 100" fill="none" stroke-linecap="round" stroke-width="3">
    <path d="M30 76h38" stroke="var(--highlight)" stroke-width="14" stroke-linecap="butt" />
    <path d="M6 77q44-2 88-1M30 66v20M68 66v20" stroke="var(--blue)" />
    <path
      d="M37 22c3-15 28-14 27 2-1 10-14 10-14 20m0 12v.5"
      stroke="var(--red)"
      stroke-width="6"
    />
  </svg>
</template>
