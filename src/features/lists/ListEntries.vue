<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { t } from '@/kit/lists/messages';
import type { Standing } from '@/core/memory/standing';
import StandingMark from '@/kit/progress/StandingMark.vue';
import type { ListProgress } from '@/kit/progress/useProgress';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { AS_TYPED } from '@/ui/asTyped';
import { entryOfLine } from '@/core/words/packedEntries';
import EntryRow from '@/kit/lists/EntryRow.vue';
import EntrySheet from './EntrySheet.vue';
import LongList from '@/kit/lists/LongList.vue';
import type { OpenList } from '@/kit/lists/useOpenList';
import { wordCountText } from '@/kit/lists/wording';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import { announce, notify } from '@/ui/notices';

const { open, progress } = defineProps<{
  open: OpenList;
  progress: ListProgress;
  isEditable: boolean;
}>();
const lines = computed(() => open.lines);
const query = shallowRef('');
/** A week's words are found by eye, and a small phone needs the room. */
const MOST_UNSEARCHED = 15;
const isLong = computed(() => lines.value.length > MOST_UNSEARCHED || query.value !== '');
const search = useJob(
  ({ packed, language, sought }, job) =>
    open.worker.call((remote) => remote.search(packed, language, sought), job),
  {
    input: () =>
      open.list?.packed && query.value.trim()
        ? { packed: open.list.packed, language: open.list.language, sought: query.value }
        : null,
    onDone: (found) => announce(wordCountText(found.length)),
  },
);
watch(
  () => search.fault,
  (fault) => fault && notify(common('workerFailed')),
);

const editing = shallowRef<{ place?: number }>();
const rows = useTemplateRef<{ scrollToTop(): void }>('rows');
const count = computed(() => search.lastValue?.length ?? lines.value.length);
const placeAt = (index: number): number => search.lastValue?.[index] ?? index;
const standingAt = (index: number): Standing | undefined =>
  progress.standingOf(entryOfLine(lines.value[placeAt(index)] ?? ''));

watch(query, () => rows.value?.scrollToTop());
</script>

<template>
  <div class="entries flex flex-col gap-s">
    <div v-if="isLong" class="flex gap-s">
      <input
        v-bind="AS_TYPED"
        class="field"
        type="search"
        :value="query"
        :aria-label="t('list.search')"
        :placeholder="t('list.search')"
        @input="query = ($event.target as HTMLInputElement).value"
      />
      <AppButton v-if="isEditable" :icon="Plus" :label="t('entry.add')" @click="editing = {}" />
    </div>
    <AppButton v-else-if="isEditable" :icon="Plus" @click="editing = {}">
      {{ t('entry.add') }}
    </AppButton>
    <p
      v-if="open.list?.settings?.rule"
      class="rule rounded bg-highlight-wash text-s wrap-anywhere"
      translate="no"
    >
      {{ open.list.settings.rule }}
    </p>
    <LongList
      v-if="count > 0 && open.list"
      ref="rows"
      class="page"
      :class="{ roomy: !isEditable && lines[0]?.includes('\t') }"
      :count="count"
      :label="t('list.entries')"
    >
      <template #default="{ index }">
        <div class="line relative h-full">
          <EntryRow
            :list="open.list"
            :line="lines[placeAt(index)] ?? ''"
            :is-editable="isEditable"
            @click="isEditable && (editing = { place: placeAt(index) })"
          />
          <StandingMark class="standing" :standing="standingAt(index)" />
        </div>
      </template>
    </LongList>
    <EmptyState
      v-else
      :message="
        lines.length > 0 ? t('list.noMatch') : t(isEditable ? 'list.empty' : 'tricky.empty')
      "
    />
    <EntrySheet v-if="editing" :open="open" :place="editing.place" @close="editing = undefined" />
  </div>
</template>

<style scoped>
/* A clue that can't be opened for editing must be readable where it stands. */
.roomy {
  --row-height: 4rem;
  --clue-lines: 2;
}

.rule {
  padding: var(--space-xs) var(--space-s);
}

.line > .entry {
  padding-left: 34px;
}

.standing {
  position: absolute;
  top: calc(50% - 7px);
  left: 11px;
  pointer-events: none;
}

.page {
  min-height: 6rem;
  flex: 1 1 0;
  border: 1px solid var(--rule);
  border-left: 2px solid var(--red);
  background: var(--card);
}
</style>
