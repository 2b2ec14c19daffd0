<script setup lang="ts">
import { t } from '../../messages';
import { KINDS_AS_WON } from '../../rules/campaign';
import type { Kind } from '../../rules/kinds';
import TowersKindBadge from './TowersKindBadge.vue';

defineProps<{ kinds: readonly Kind[] }>();
</script>

<template>
  <ul class="plain-list flex bg-blue-wash" :aria-label="t('campaign.case')">
    <li v-for="kind in KINDS_AS_WON" :key="kind">
      <TowersKindBadge :kind :is-won="kinds.includes(kind)" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  justify-content: space-around;
  padding: var(--space-3xs) var(--space-m);
  border: 1.5px solid var(--blue);
  border-top-style: dashed;
  border-radius: 10px 10px 22px 22px;
}

li {
  width: 38px;
}
</style>
