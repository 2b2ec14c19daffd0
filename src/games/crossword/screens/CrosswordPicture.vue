<template>
  <svg viewBox="0 0 100 100" stroke="var(--blue)" stroke-width="2" stroke-linejoin="round">
    <path d="M8 8h84v21H8zM8 50h63v21H8z" fill="var(--card)" />
    <path d="M8 8h21v63H8z" fill="var(--card)" />
    <path d="M50 8h21v84H50z" fill="var(--highlight)" />
    <path d="M8 29h63M8 50h63M50 71h21" />
    <path d="m66 82 3-11 20-26 8 6-20 26zm3-11 8 6" fill="var(--card)" stroke="var(--red)" />
  </svg>
</template>
