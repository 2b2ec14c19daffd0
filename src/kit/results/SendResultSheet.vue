<script setup lang="ts">
import { computed } from 'vue';
import { formatTime } from '@/platform/i18n';
import { ok } from '@/core/lib/result';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import { linkTo } from '@/platform/addresses';
import { useJob } from '@/platform/useJob';
import PlayerNameSheet from '@/kit/players/PlayerNameSheet.vue';
import { currentPlayer } from '@/kit/players/players';
import MarkList from './MarkList.vue';
import { t } from './messages';
import { routeOfResult } from './resultLink';
import { resultOf, type FinishedTest, type TestResult } from '@/core/results/result';

/** A finished test as a link and a code. A player with no name yet is asked for one first. */
const { test } = defineProps<{ test: FinishedTest }>();
const emit = defineEmits<{ close: [] }>();

const result = computed(() =>
  currentPlayer.value?.name ? resultOf(test, currentPlayer.value) : null,
);
const link = useJob(async (own: TestResult) => ok(linkTo(await routeOfResult(own))), {
  input: () => result.value,
});
</script>

<template>
  <PlayerNameSheet
    v-if="!result"
    :title="t('send.yourName')"
    :player="currentPlayer"
    @close="emit('close')"
  />
  <ShareLinkSheet
    v-else-if="link.lastValue"
    :title="t('send.title', { name: result.name, list: result.listName })"
    :link="link.lastValue"
    @close="emit('close')"
  >
    <template #above>
      <details>
        <summary class="tappable text-blue text-m">{{ t('send.contents') }}</summary>
        <p class="faint">
          <span translate="no">{{ result.name }} · {{ result.listName }}</span>
          · {{ formatTime(result.time) }}. {{ t('send.whoSees') }}
        </p>
        <MarkList :marks="result.marks" :language="result.language" />
      </details>
    </template>
  </ShareLinkSheet>
</template>

<style scoped>
summary {
  align-content: center;
  cursor: pointer;
}

p {
  margin-block: var(--space-xs);
}
</style>
