<template>
  <svg viewBox="0 0 100 100" fill="none" stroke-linecap="round" stroke-width="3">
    <path d="M14 93h46M32 93q2-42 0-85 21-1 42 1v13M32 26 48 8" stroke="var(--blue)" />
    <path d="M74 22a10 10 0 1 0 .1 0M74 42v26m0-20L63 59" stroke="var(--red)" />
  </svg>
</template>
