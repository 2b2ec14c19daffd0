<script setup lang="ts">
import { computed } from 'vue';
import type { Changes } from '@/core/words/changes';
import type { Entry } from '@/core/words/entry';
import { t } from '../messages';
import type { Match } from './findMatch';

const { changes } = defineProps<{ match: Match; changes: Changes }>();

const whole = ({ spelling, clue }: Entry): string => (clue ? `${spelling} – ${clue}` : spelling);

const groups = computed(() => {
  const { added, changed, removed } = changes;
  const corrections = changed.first.map(({ before, after }) =>
    before.clue === after.clue
      ? { gone: before.spelling, come: after.spelling }
      : { gone: whole(before), come: whole(after) },
  );
  const all = [
    { kind: 'changed', count: changed.count, lines: corrections },
    {
      kind: 'added',
      count: added.count,
      lines: added.first.map((entry) => ({ gone: '', come: whole(entry) })),
    },
    {
      kind: 'removed',
      count: removed.count,
      lines: removed.first.map((entry) => ({ gone: whole(entry), come: '' })),
    },
  ] as const;
  return all.filter(({ count }) => count > 0);
});
</script>

<template>
  <section class="changes rounded bg-blue-wash" :aria-label="t('update.changes')">
    <p role="status">{{ t(`match.${match.kind}`, { name: match.list.name }) }}</p>
    <p v-if="groups.length === 0" class="faint">{{ t('update.sameWords') }}</p>
    <dl v-else>
      <template v-for="{ kind, count, lines } in groups" :key="kind">
        <dt>{{ t(`update.${kind}`, { count }) }}</dt>
        <dd v-for="({ gone, come }, place) in lines" :key="place" translate="no">
          <del v-if="gone">{{ gone }}</del>
          {{ gone && come ? '→' : '' }}
          <ins v-if="come" class="text-blue semibold">{{ come }}</ins>
        </dd>
        <dd v-if="count > lines.length" class="faint">
          {{ t('preview.more', { count: count - lines.length }) }}
        </dd>
      </template>
    </dl>
  </section>
</template>

<style scoped>
.changes {
  padding: var(--space-m);
}

dt {
  margin-top: var(--space-s);
  font-weight: 600;
}

del {
  text-decoration-color: var(--red);
}

ins {
  text-decoration: none;
}
</style>
