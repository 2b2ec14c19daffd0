<script setup lang="ts">
import { useCurrentList } from '@/kit/lists/currentList';

const current = useCurrentList();
</script>

<template>
  <span translate="no">{{ current.lastValue?.name }}</span>
</template>
