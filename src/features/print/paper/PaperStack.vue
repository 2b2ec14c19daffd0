<script setup lang="ts">
import type { Printout } from '../usePrintout';
import PaperPage from './PaperPage.vue';

/** All that a printer gets. It lies outside the screen's frame, which scrolls and would cut it off. */
defineProps<{ printout: Printout }>();
</script>

<template>
  <div class="paper-stack">
    <PaperPage v-for="(page, place) in printout.pages" :key="place" :printout :page />
  </div>
</template>

<style>
.paper-stack {
  display: none;
}

@page {
  margin: 12mm;

  /* In place of the date and the address that Chrome would print. */
  @top-left {
    content: '';
  }

  @bottom-left {
    content: '';
  }
}

@media print {
  :root:has(.paper-stack) {
    color-scheme: light;
  }

  :is(html, body, #app):has(.paper-stack) {
    height: auto;
    background: #fff;
  }

  #app:has(.paper-stack) > * {
    display: none;
  }

  #app > .paper-stack.paper-stack {
    display: block;
  }

  .paper-stack > * {
    margin: 0 auto;
  }

  .paper-stack > * + * {
    break-before: page;
  }
}
</style>
