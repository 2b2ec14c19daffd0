<script setup lang="ts">
import { useRoute } from 'vue-router';
import ClassOverview from './ClassOverview.vue';
import ListResults from './table/ListResults.vue';
import ClassYear from './year/ClassYear.vue';

const route = useRoute();
const asked = (name: string): string => [route.query[name]].flat()[0] ?? '';
</script>

<template>
  <ClassYear
    v-if="asked('class')"
    :id="asked('class')"
    :key="asked('class')"
    :homework-id="asked('homework')"
    :paper-id="asked('paper')"
    :pupil-id="asked('pupil')"
  />
  <ListResults
    v-else-if="asked('list')"
    :key="asked('list')"
    :list="asked('list')"
    :sender="asked('from')"
  />
  <ClassOverview v-else />
</template>
