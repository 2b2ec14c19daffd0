<script setup lang="ts">
import { t } from '@/i18n/lists';
import { sum } from '@/lib/numbers';
import { LONGEST_SPELLING } from '@/words/limits';
import type { SkippedGroup } from '@/words/reader/preview';
import { counted } from '../wording';

defineProps<{ groups: readonly SkippedGroup[] }>();
</script>

<template>
  <details>
    <summary>{{ t('preview.skipped', counted(sum(groups.map(({ count }) => count)))) }}</summary>
    <dl>
      <template v-for="{ reason, count, texts } in groups" :key="reason">
        <dt>{{ t(`skip.${reason}`, { longest: LONGEST_SPELLING }) }} ({{ counted(count).n }})</dt>
        <dd class="faint">
          <span translate="no">{{ texts.join(' · ') }}</span>
          {{ count > texts.length ? t('preview.more', counted(count - texts.length)) : '' }}
        </dd>
      </template>
    </dl>
  </details>
</template>

<style scoped>
dd {
  margin-bottom: 10px;
}
</style>
