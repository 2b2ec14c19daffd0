<template>
  <svg
    viewBox="0 0 100 100"
    font-size="20"
    font-weight="700"
    font-family="Commissioner"
    text-anchor="middle"
  >
    <g stroke="var(--blue)" stroke-width="2" stroke-linejoin="round">
      <path d="M36 8h28v28h28v28H64v28H36V64H8V36h28z" fill="var(--card)" />
      <path d="M36 36h28v28H36z" fill="var(--highlight)" />
    </g>
    <text x="22 78" y="57" fill="var(--blue)">ΗΑ</text>
    <text x="50 50" y="29 85" fill="var(--red)">ΩΑ</text>
    <text x="50" y="57" fill="var(--on-highlight)">Ρ</text>
  </svg>
</template>
