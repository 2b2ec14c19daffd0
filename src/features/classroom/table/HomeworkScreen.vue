<script setup lang="ts">
import {
  BookOpen,
  CalendarRange,
  ListPlus,
  NotebookPen,
  Presentation,
  QrCode,
  Trash2,
} from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { hardWordsOf } from '@/core/results/hardWords';
import { keyOf } from '@/core/results/result';
import { t } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import MenuRow from '@/ui/MenuRow.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import AddResults from '../add/AddResults.vue';
import ClassMenu from '../ClassMenu.vue';
import ClassSteps from '../ClassSteps.vue';
import HardWords from '../HardWords.vue';
import { placeIn } from '../places';
import type { HomeworkView, Year } from '../reading';
import { removeIfSure } from '../removing';
import RevisionSheet from '../RevisionSheet.vue';
import StrangersNote from '../roster/StrangersNote.vue';
import SetHomework from '../SetHomework.vue';
import { spreadsheetOf } from '../spreadsheets';
import TableFrame from '../TableFrame.vue';
import ClassSummary from './ClassSummary.vue';
import ClassTable from './ClassTable.vue';

/** Shows one homework: a class's, or that of the pupils who are in none. The slot goes on top. */
const { view, year } = defineProps<{ view: HomeworkView; year?: Year }>();

const [HARD_WORDS_ABOVE, HARD_WORDS_BESIDE] = [3, 12];

const router = useRouter();
const sheet = shallowRef<'revision' | 'share'>();
const title = computed(() =>
  year ? `${year.name}: ${view.name}` : t('titleOf', { name: view.name }),
);
const hardWords = computed(() => hardWordsOf(view.table));

function openProjector(): void {
  void router.push({
    path: '/projector',
    query: { list: view.listId, homework: view.assignment?.id },
  });
}

async function remove(): Promise<void> {
  const assignments = year && view.assignment ? [view.assignment] : [];
  const keys = view.table.rows.map(({ result }) => keyOf(result));
  const back = year && placeIn(year.id);
  const isGone = await removeIfSure(
    t(year ? 'remove.homework' : 'remove.ofList'),
    { assignments },
    keys,
  );
  if (isGone && back) void router.replace(back);
}
</script>

<template>
  <ScreenFrame :title :parent="year ? `/class?class=${year.id}` : '/class'" layout="game">
    <template #tools>
      <ClassMenu :title :spreadsheet="() => spreadsheetOf(view.table, view.roll)">
        <MenuRow v-if="year" :icon="CalendarRange" @click="router.push(placeIn(year.id))">
          {{ t('year.open') }}
        </MenuRow>
        <template v-if="view.listId">
          <MenuRow :icon="QrCode" @click="sheet = 'share'">{{ t('set.shareAgain') }}</MenuRow>
          <MenuRow :icon="Presentation" @click="openProjector">{{ t('projector') }}</MenuRow>
          <MenuRow :icon="BookOpen" @click="router.push(`/lists/${view.listId}`)">
            {{ t('openList') }}
          </MenuRow>
        </template>
        <MenuRow v-if="year || view.roll.length > 0" :icon="Trash2" @click="remove">
          {{ t(year ? 'remove.homework' : 'remove.ofList') }}
        </MenuRow>
      </ClassMenu>
    </template>
    <TableFrame>
      <template #above="{ isWide }">
        <slot />
        <StrangersNote :class-id="year?.id" :list="year && view.list" />
        <template v-if="!isWide">
          <ClassSummary :view :is-of-class="!!year" />
          <HardWords :words="hardWords.slice(0, HARD_WORDS_ABOVE)" />
        </template>
      </template>
      <ClassTable v-if="view.roll.length > 0" :view :year />
      <template #below>
        <p v-if="view.table.rows.length > 0" class="faint">{{ t('table.asSent') }}</p>
        <ClassSteps v-else-if="!year">
          <AppButton v-if="view.listId" @click="sheet = 'share'">{{ t('set.confirm') }}</AppButton>
        </ClassSteps>
      </template>
      <template #aside>
        <ClassSummary :view :is-of-class="!!year" />
        <HardWords :words="hardWords.slice(0, HARD_WORDS_BESIDE)" />
        <template v-if="view.listId">
          <AppButton :icon="QrCode" @click="sheet = 'share'">{{ t('set.shareAgain') }}</AppButton>
          <AppButton :icon="Presentation" @click="openProjector">{{ t('projector') }}</AppButton>
        </template>
      </template>
      <template #actions>
        <AddResults kind="primary" :list="view.list" />
        <AppButton v-if="year" :icon="NotebookPen" :to="placeIn(year.id, { paper: view.id })">
          {{ t('paper.enter') }}
        </AppButton>
        <AppButton v-if="hardWords.length > 0" :icon="ListPlus" @click="sheet = 'revision'">
          {{ t('hard.makeList') }}
        </AppButton>
      </template>
    </TableFrame>
    <RevisionSheet
      v-if="sheet === 'revision'"
      :name="t('hard.listName', { name: view.name })"
      :weeks="[view]"
      @close="sheet = undefined"
    />
    <SetHomework
      v-if="sheet === 'share' && view.listId"
      :list-id="view.listId"
      :class-id="year?.id"
      :homework-id="view.assignment?.id"
      @close="sheet = undefined"
    />
  </ScreenFrame>
</template>
