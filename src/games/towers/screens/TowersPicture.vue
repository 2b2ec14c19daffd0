<template>
  <svg
    viewBox="0 0 100 100"
    fill="none"
    stroke="var(--blue)"
    stroke-linecap="round"
    stroke-linejoin="round"
    stroke-width="2.5"
  >
    <path
      d="M8 90V52h7v5h7v-5h7v-4h-4q14-8 19-20 5 12 19 20h-4v4h7v5h7v-5h7v38z"
      fill="#3fae6b99"
    />
    <path d="M29 52v38m30-38v38M29 48h30M44 28V12M36 90V78q0-9 8-9t8 9v12" />
    <path d="M44 12l13 5-13 5z" fill="var(--highlight)" />
    <path d="M96 8L68 22l11 4 5 12zM79 26L96 8" fill="var(--card)" />
    <path d="M74 32l-5 6m9-1l-3 4" />
  </svg>
</template>
