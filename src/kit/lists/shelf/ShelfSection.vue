<script setup lang="ts">
import { Check } from '@lucide/vue';

interface ShelfItem {
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  readonly language?: string;
}

defineProps<{ title: string; items: readonly ShelfItem[]; chosen?: string }>();
defineEmits<{ choose: [id: string] }>();
</script>

<template>
  <section>
    <h2>{{ title }}</h2>
    <ul v-if="items.length > 0" class="plain-list">
      <li v-for="item in items" :key="item.id">
        <button
          type="button"
          :aria-current="item.id === chosen || undefined"
          @click="$emit('choose', item.id)"
        >
          <span class="text">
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
  display: grid;
  gap: var(--gap);
  grid-template-columns: minmax(0, 1fr);
}

h2 {
  font-size: 1.0625rem;
}

ul {
  display: grid;
  gap: var(--gap);
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
}

/* A little exercise book, spine on the left. */
button {
  display: flex;
  width: 100%;
  height: 100%;
  min-height: 56px;
  align-items: center;
  justify-content: space-between;
  padding: 6px 8px 6px 10px;
  border: 1.5px solid var(--edge);
  border-left: 7px solid var(--blue);
  border-radius: 5px var(--radius) var(--radius) 5px;
  background: var(--card);
  text-align: start;
}

button[aria-current] {
  background: var(--highlight-wash);
}

.text {
  display: flex;
  min-width: 0;
  flex-direction: column;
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
