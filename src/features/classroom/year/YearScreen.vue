<script setup lang="ts">
import { ListPlus, NotebookPen, PencilLine, Plus, Presentation, Trash2, Users } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { hardEntriesOf } from '@/core/results/hardWords';
import { t as lists } from '@/kit/lists/messages';
import NameSheet from '@/kit/lists/NameSheet.vue';
import ListShelf from '@/kit/lists/shelf/ListShelf.vue';
import { putRows } from '@/kit/results/classStore';
import { t } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import AddResults from '../add/AddResults.vue';
import ClassMenu from '../ClassMenu.vue';
import HardWords from '../HardWords.vue';
import PaperChoiceSheet from '../paper/PaperChoiceSheet.vue';
import { placeIn } from '../places';
import type { Year } from '../reading';
import { removeIfSure, reported } from '../removing';
import RevisionSheet from '../RevisionSheet.vue';
import RosterSheet from '../roster/RosterSheet.vue';
import StrangersNote from '../roster/StrangersNote.vue';
import SetHomework from '../SetHomework.vue';
import { spreadsheetOfYear } from '../spreadsheets';
import TableFrame from '../TableFrame.vue';
import PupilReport from './PupilReport.vue';
import YearTable from './YearTable.vue';

const { year } = defineProps<{ year: Year }>();

const [RECENT_WEEKS, HARD_WORDS] = [4, 8];

const router = useRouter();
const sheet = shallowRef<'list' | 'paper' | 'revision' | 'roster' | 'rename'>();
const listToSet = shallowRef<string>();
const chosenId = shallowRef<string>();

const title = computed(() => t('year.title', { name: year.name }));
const chosen = computed(() => year.roster.find(({ id }) => id === chosenId.value));
const latest = computed(() => year.homework.findLast(({ isForAll }) => isForAll));
const missing = computed(
  () => latest.value?.roll.filter(({ results }) => results.length === 0).length,
);
const answered = computed(() => year.homework.filter(({ table }) => table.rows.length > 0));
const hardWords = computed(() =>
  hardEntriesOf(answered.value.slice(-RECENT_WEEKS).map(({ table }) => table)).slice(0, HARD_WORDS),
);

function choosePupil(id: string, hasPanel: boolean): void {
  if (hasPanel) chosenId.value = id === chosenId.value ? undefined : id;
  else void router.push(placeIn(year.id, { pupil: id }));
}

function chooseList(id: string): void {
  sheet.value = undefined;
  listToSet.value = id;
}

function openProjector(): void {
  const query = { list: latest.value?.listId, homework: latest.value?.assignment?.id };
  void router.push({ path: '/projector', query });
}

function rename(name: string): void {
  void reported(putRows({ classes: [{ id: year.id, time: year.time, name }] }));
}

async function remove(): Promise<void> {
  const assignments = year.homework.flatMap(({ assignment }) => assignment ?? []);
  const rows = { classes: [year], pupils: year.roster, assignments };
  if (await removeIfSure(`${t('remove.class')}: ${year.name}`, rows)) void router.replace('/class');
}
</script>

<template>
  <ScreenFrame :title parent="/class" layout="game">
    <template #tools>
      <AppButton
        v-if="latest && missing"
        class="flex-none"
        kind="quiet"
        :to="placeIn(year.id, { homework: latest.id })"
      >
        <span class="text-red text-s">{{ t('year.missing', { count: missing }) }}</span>
      </AppButton>
      <ClassMenu :title :spreadsheet="() => spreadsheetOfYear(year)">
        <MenuRow :icon="Users" @click="sheet = 'roster'">{{ t('roster.edit') }}</MenuRow>
        <MenuRow v-if="answered.length > 0" :icon="ListPlus" @click="sheet = 'revision'">
          {{ t('hard.revision') }}
        </MenuRow>
        <MenuRow :icon="Presentation" @click="openProjector">{{ t('projector') }}</MenuRow>
        <MenuRow :icon="PencilLine" @click="sheet = 'rename'">{{ t('roster.rename') }}</MenuRow>
        <MenuRow :icon="Trash2" @click="remove">{{ t('remove.class') }}</MenuRow>
      </ClassMenu>
    </template>
    <TableFrame>
      <template #above>
        <StrangersNote :class-id="year.id" />
        <p v-if="year.homework.length === 0">{{ t('year.empty') }}</p>
      </template>
      <template #default="{ isWide }">
        <YearTable :year :chosen-id @choose="choosePupil($event, isWide)" />
      </template>
      <template #below>
        <p v-if="year.homework.length > 0" class="faint">{{ t('year.about') }}</p>
        <div>
          <AppButton kind="quiet" :icon="Users" @click="sheet = 'roster'">
            {{ t('roster.edit') }}
          </AppButton>
        </div>
      </template>
      <template #aside>
        <template v-if="chosen">
          <h2 class="text-xl wrap-anywhere" translate="no">{{ chosen.name }}</h2>
          <PupilReport :year :pupil="chosen" />
          <AppButton :to="placeIn(year.id, { pupil: chosen.id })">{{ t('report.open') }}</AppButton>
        </template>
        <template v-else>
          <HardWords :words="hardWords" />
          <AppButton v-if="hardWords.length > 0" :icon="ListPlus" @click="sheet = 'revision'">
            {{ t('hard.revision') }}
          </AppButton>
          <AppButton :icon="Presentation" @click="openProjector">{{ t('projector') }}</AppButton>
          <p class="faint">{{ t('year.choose') }}</p>
        </template>
      </template>
      <template #actions>
        <AppButton kind="primary" :icon="Plus" @click="sheet = 'list'">
          {{ t('set.new') }}
        </AppButton>
        <AddResults />
        <AppButton :icon="NotebookPen" @click="sheet = 'paper'">{{ t('paper.enter') }}</AppButton>
      </template>
    </TableFrame>
    <AppSheet v-if="sheet === 'list'" :title="lists('picker.choose')" @close="sheet = undefined">
      <AppButton to="/lists" :icon="Plus">{{ t('year.newList') }}</AppButton>
      <ListShelf @choose="chooseList" />
    </AppSheet>
    <SetHomework
      v-if="listToSet"
      :list-id="listToSet"
      :class-id="year.id"
      @close="listToSet = undefined"
    />
    <PaperChoiceSheet v-if="sheet === 'paper'" :year @close="sheet = undefined" />
    <RosterSheet v-if="sheet === 'roster'" :year @close="sheet = undefined" />
    <RevisionSheet
      v-if="sheet === 'revision'"
      :name="t('hard.revisionOf', { name: year.name })"
      :weeks="year.homework"
      @close="sheet = undefined"
    />
    <NameSheet
      v-if="sheet === 'rename'"
      :title="t('roster.rename')"
      :initial="year.name"
      @named="rename"
      @close="sheet = undefined"
    />
  </ScreenFrame>
</template>
