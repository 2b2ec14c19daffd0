<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { ROLES, type Role } from '@/core/importer/reading';
import { t } from '../messages';

defineProps<{ chosen: Role }>();
defineEmits<{ choose: [role: Role] }>();

const group = useTemplateRef<HTMLElement>('group');
onMounted(() => group.value?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus());
</script>

<template>
  <div
    ref="group"
    class="roles flex flex-wrap gap-2xs rounded bg-card"
    role="group"
    :aria-label="t('page.what')"
  >
    <button
      v-for="role in ROLES"
      :key="role"
      type="button"
      class="tappable rounded text-s text-blue semibold"
      :aria-pressed="role === chosen"
      @click="$emit('choose', role)"
    >
      {{ t(`role.${role}`) }}
    </button>
  </div>
</template>

<style scoped>
.roles {
  padding: var(--space-xs);
  box-shadow: var(--shadow);
}

button {
  flex: 1 1 auto;
  padding-inline: var(--space-xs);
  border: 1px solid var(--blue);
  scroll-margin-block: 4rem;
}

[aria-pressed='true'] {
  background: var(--blue);
  color: var(--on-ink);
}
</style>
