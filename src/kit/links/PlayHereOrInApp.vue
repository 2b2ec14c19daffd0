<script setup lang="ts">
import { useRoute } from 'vue-router';
import { t } from './messages';
import { linkTo } from '@/platform/addresses';
import AppButton from '@/ui/AppButton.vue';
import CopyLinkButton from './CopyLinkButton.vue';

/** The screen that a link opens shows this while `useArrival` is undecided. */
defineProps<{ label?: string }>();
defineEmits<{ here: [] }>();
const route = useRoute();
</script>

<template>
  <div class="choice flex flex-col gap-s rounded bg-highlight-wash">
    <p>{{ t('beside') }}</p>
    <AppButton kind="primary" @click="$emit('here')">{{ label ?? t('playHere') }}</AppButton>
    <CopyLinkButton :link="linkTo(route.fullPath)" :label="t('copyForApp')" />
  </div>
</template>

<style scoped>
.choice {
  padding: var(--space-m);
}
</style>
