<script setup lang="ts">
import { t } from '../messages';
</script>

<template>
  <header>
    <h1>{{ t('name') }}</h1>
    <p class="faint">{{ t('tagline') }}</p>
  </header>
</template>

<style scoped>
header {
  width: min(100%, 21rem);
  justify-self: center;
  padding: clamp(8px, 2vh, 22px) 14px clamp(14px, 2.6vh, 26px);
  border-radius: 16px;
  outline: 2px solid var(--blue);
  outline-offset: -8px;
  background: var(--paper);
  text-align: center;
}

h1 {
  font-size: clamp(30px, 6vh, 50px);
}
</style>
