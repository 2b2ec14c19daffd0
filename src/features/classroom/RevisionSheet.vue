<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { ok } from '@/core/lib/result';
import { hardEntriesOf, type HardWord } from '@/core/results/hardWords';
import { isStorable } from '@/core/words/admission';
import { packEntries } from '@/core/words/packedEntries';
import { tidyName } from '@/core/words/tidy';
import { saveNewList } from '@/kit/lists/saving';
import { t } from '@/kit/results/messages';
import TickList from '@/kit/results/TickList.vue';
import { formatDate } from '@/platform/i18n';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import HardWordLine from './HardWordLine.vue';
import type { HomeworkView } from './reading';

/** Makes a list of the hardest words of the weeks that are ticked. `name` is the new list's. */
const { name, weeks } = defineProps<{ name: string; weeks: readonly HomeworkView[] }>();
const emit = defineEmits<{ close: [] }>();

const [WEEKS_AT_FIRST, WORDS_AT_FIRST] = [4, 10];

const router = useRouter();
const offered = weeks.filter(({ table }) => table.rows.length > 0).reverse();
const tickedWeeks = shallowRef<readonly HomeworkView[]>(offered.slice(0, WEEKS_AT_FIRST));

/** A list has one language, which is that of the latest week. */
const tables = computed(() =>
  tickedWeeks.value
    .map(({ table }) => table)
    .filter(
      ({ conventions }, _, [latest]) => conventions.language === latest?.conventions.language,
    ),
);
// The words of a list that is not here are whatever the links held.
const words = computed(() =>
  hardEntriesOf(tables.value).filter(({ entry }) => isStorable(entry.spelling)),
);
const ticked = shallowRef<readonly HardWord[]>([]);
watch(words, (all) => (ticked.value = all.slice(0, WORDS_AT_FIRST)), { immediate: true });

const saving = useJob(
  async (chosen: readonly HardWord[]) => {
    const packed = packEntries(chosen.map(({ entry }) => entry));
    const language = tables.value[0]?.conventions.language ?? 'other';
    return ok(await saveNewList({ name: tidyName(name), language, packed, hasOwnName: false }));
  },
  { onDone: (list) => list && void router.push(`/lists/${list.id}`) },
);
</script>

<template>
  <AppSheet :title="t('hard.title')" @close="emit('close')">
    <p class="faint">{{ t('hard.about') }}</p>
    <FoldedSection
      v-if="offered.length > 1"
      :title="t('hard.weeks', { count: tickedWeeks.length, all: offered.length })"
    >
      <TickList
        v-slot="{ item }"
        v-model="tickedWeeks"
        :label="t('year.homework')"
        :items="offered"
      >
        <span>
          <span translate="no">{{ item.name }}</span>
          <span class="faint">· {{ formatDate(item.time) }}</span>
        </span>
      </TickList>
    </FoldedSection>
    <p v-if="tables.length < tickedWeeks.length" class="caution">{{ t('hard.oneLanguage') }}</p>
    <TickList v-slot="{ item }" v-model="ticked" :label="t('set.words')" :items="words">
      <HardWordLine :word="item" />
    </TickList>
    <template #actions>
      <AppButton
        kind="primary"
        :disabled="ticked.length === 0 || saving.status === 'working' || !!saving.value"
        @click="saving.run(ticked)"
      >
        {{ t('hard.make', { count: ticked.length }) }}
      </AppButton>
    </template>
  </AppSheet>
</template>
