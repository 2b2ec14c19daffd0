<template>
  <svg
    viewBox="0 0 100 100"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    stroke-width="3"
  >
    <path d="M10 76h52" stroke="var(--highlight)" stroke-width="16" stroke-linecap="butt" />
    <path
      d="M12 80q8-18 11-7t10-2 9 2 10 3m0 0 4-17 28-43 13 9-28 43zm4-17 13 9"
      stroke="var(--blue)"
    />
    <path d="m14 34 9 11 19-26" stroke="var(--red)" stroke-width="4" />
  </svg>
</template>
