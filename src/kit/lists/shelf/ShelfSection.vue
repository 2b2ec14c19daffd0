<script setup lang="ts">
import { Check } from '@lucide/vue';

interface ShelfItem {
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  readonly language?: string;
}

defineProps<{ title?: string; items: readonly ShelfItem[]; chosen?: string }>();
defineEmits<{ choose: [id: string] }>();
</script>

<template>
  <section class="grid gap-s">
    <h2 v-if="title" class="text-l">{{ title }}</h2>
    <ul v-if="items.length > 0" class="plain-list grid gap-s">
      <li v-for="item in items" :key="item.id">
        <button
          class="flex w-full h-full items-center justify-between bg-card text-start"
          type="button"
          :aria-current="item.id === chosen || undefined"
          @click="$emit('choose', item.id)"
        >
          <span class="text flex min-w-0 flex-col">
            <strong :lang="item.language" translate="no">{{ item.name }}</strong>
            <span class="faint">{{ item.detail }}</span>
          </span>
          <Check v-if="item.id === chosen" :size="20" aria-hidden="true" />
        </button>
      </li>
    </ul>
    <slot />
  </section>
</template>

<style scoped>
section {
  grid-template-columns: minmax(0, 1fr);
}

ul {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
}

/* A little exercise book, spine on the left. */
button {
  min-height: 56px;
  padding: var(--space-xs) var(--space-s) var(--space-xs) var(--space-s);
  border: 1.5px solid var(--edge);
  border-left: 7px solid var(--blue);
  border-radius: 5px var(--radius) var(--radius) 5px;
}

button[aria-current] {
  background: var(--highlight-wash);
}

strong {
  font-weight: 600;
  line-height: 1.2;
}

@media (hover: hover) {
  button:hover {
    background: var(--blue-wash);
  }
}
</style>
