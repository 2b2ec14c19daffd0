<template>
  <svg viewBox="0 0 100 100" font-size="30" font-weight="700" text-anchor="middle">
    <path
      d="M9 44h38v38H9zM49 22l37-8 8 37-37 8z"
      fill="var(--highlight)"
      stroke="var(--blue)"
      stroke-width="2"
      stroke-linejoin="round"
    />
    <text x="28 73" y="74 47" rotate="0 -12" fill="var(--on-highlight)">ΑΖ</text>
  </svg>
</template>
