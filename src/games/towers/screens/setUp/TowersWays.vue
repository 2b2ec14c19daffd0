<script setup lang="ts">
import { t } from '../../messages';
import { WAYS, type Way } from '../options';
import TowersWay from './TowersWay.vue';

/** What a first visit offers. */
const emit = defineEmits<{ choose: [way: Way] }>();
</script>

<template>
  <div class="ways grid gap-m">
    <h2>{{ t('ways.title') }}</h2>
    <TowersWay v-for="way in WAYS" :key="way" :way @click="emit('choose', way)" />
  </div>
</template>

<style scoped>
.ways {
  --picture: 42%;
  width: min(100%, 34rem);
  grid-template-columns: minmax(0, 1fr);
  margin: auto;
  padding: var(--space-m);
}

h2 {
  grid-column: 1 / -1;
  text-align: center;
}

button {
  min-height: min(22cqh, 10rem);
}

@container screen (aspect-ratio > 1) {
  .ways {
    --picture: 100%;
    width: min(100%, 60rem);
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .ways button {
    align-content: start;
    text-align: center;
  }
}
</style>
