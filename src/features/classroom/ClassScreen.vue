<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import ClassOverview from './ClassOverview.vue';
import ClassOfList from './table/ClassOfList.vue';

const route = useRoute();
const list = computed(() => [route.query.list].flat()[0]);
</script>

<template>
  <ClassOfList v-if="list" :key="list" :list />
  <ClassOverview v-else />
</template>
