<script setup lang="ts">
import { formatNumber } from '@/platform/i18n';
import { ok } from '@/core/lib/result';
import { readDigest } from '@/kit/progress/digest';
import { isKeyOfPart, standingOf } from '@/core/memory/standing';
import { dayOf } from '@/platform/today';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readGamesByStatus } from '@/kit/session/gameQueries';
import { t } from '../../messages';

const NAMES = ['known', 'learning', 'days'] as const;

const totals = useJob(async () => {
  const digest = await readDigest();
  if (!digest.ok) return digest;
  const standings = [...digest.value.words].flatMap(([key, word]) =>
    isKeyOfPart(key) ? [] : standingOf(word),
  );
  // Most games log no answers, and their days count too.
  const games = await Promise.all([readGamesByStatus('open'), readGamesByStatus('closed')]);
  const gameDays = games
    .flatMap((read) => (read.ok ? read.value : []))
    .map(({ time, ended = time }) => dayOf(ended));
  return ok({
    known: standings.filter((standing) => standing === 'known').length,
    learning: standings.filter((standing) => standing === 'learning').length,
    days: new Set([...digest.value.days, ...gameDays]).size,
  });
}, AT_ONCE);
</script>

<template>
  <ul v-if="!totals.fault" class="plain-list totals grid gap-s">
    <li
      v-for="name in NAMES"
      :key="name"
      class="rounded bg-blue-wash text-s text-center"
      :class="name"
    >
      <template v-if="totals.value">
        <strong class="hand">{{ formatNumber(totals.value[name]) }}</strong>
        {{ t(`totals.${name}`, { count: totals.value[name] }) }}
      </template>
    </li>
  </ul>
</template>

<style scoped>
.totals {
  grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
}

li {
  min-height: 5.75rem;
  padding: var(--space-xs);
  line-height: 1.2;
}

.known {
  background: var(--green-wash);
}

.learning {
  background: var(--highlight-wash);
}

strong {
  display: block;
  font-size: var(--text-2xl);
}
</style>
