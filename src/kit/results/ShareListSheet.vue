<script setup lang="ts">
import { FileDown, Presentation, SlidersHorizontal } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import { computed, shallowRef } from 'vue';
import { ok } from '@/core/lib/result';
import type { Assignment, Homework } from '@/core/results/homework';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import type { PackedList } from '@/kit/lists/editions';
import { exportsOf } from '@/kit/lists/exporting';
import { t as lists } from '@/kit/lists/messages';
import { formatDate } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { shareFile } from '@/platform/sharing';
import { AT_ONCE, useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import SwitchRow from '@/ui/SwitchRow.vue';
import { readSchool, type School } from './classStore';
import { readHomework } from './homework';
import HomeworkForm from './HomeworkForm.vue';
import { homeworkLink, newAssignment, setHomework } from './homeworkLink';
import { t } from './messages';

const { list, worker, homeworkId } = defineProps<{
  list: PackedList;
  worker: WorkerClient<ListsApi>;
  /** New homework is for this class. */
  classId?: string;
  /** This homework is shared again. */
  homeworkId?: string;
}>();
const emit = defineEmits<{ close: [] }>();

const isHomework = shallowRef(true);
const isEditing = shallowRef(false);
const school = shallowRef<School>({ classes: [], pupils: [], assignments: [] });
const assignment = shallowRef<Assignment>();
/** A pupil who shares a list passes on the teacher's homework, so that its results still reach her. */
const received = shallowRef<Homework>();

async function readSchoolFor(): ReturnType<typeof readSchool> {
  const [read, homework] = await Promise.all([readSchool(), readHomework(list.identity)]);
  if (!read.ok) return read;
  const { classes, assignments } = (school.value = read.value);
  const onList = assignments.filter((each) => each.list === list.identity);
  assignment.value = onList.find(({ id }) => id === homeworkId);
  if (classes.length > 0) isEditing.value = !assignment.value;
  else assignment.value = onList.at(-1);
  if (homework.ok) received.value = homework.value;
  return read;
}

async function prepare(): ReturnType<typeof exportsOf> {
  const made = await exportsOf(worker, list);
  if (!made.ok || !made.value.link || !isHomework.value) return made;
  const passedOn = !assignment.value && received.value;
  const homework = passedOn
    ? ok(passedOn)
    : await setHomework(list, (assignment.value ??= newAssignment(list)));
  if (homework.ok)
    return ok({ ...made.value, link: await homeworkLink(homework.value, made.value.link) });
  notify(t('key.unsaved'));
  isHomework.value = false;
  return made;
}

const opening = useJob(readSchoolFor, AT_ONCE);
const showsForm = computed(() => isEditing.value && isHomework.value);

// The link is made ahead of the tap, since the system's share sheet opens only straight after one.
const ready = useJob(prepare, {
  input: () => (opening.status === 'working' || showsForm.value ? null : isHomework.value),
});

const summary = computed(() => {
  if (!assignment.value) return t('set.own');
  const { class: id, words, testDate } = assignment.value;
  const parts = [
    school.value.classes.find((each) => each.id === id)?.name,
    words && t('set.size', { count: words.length }),
    testDate && t('set.testOn', { date: formatDate(Date.parse(testDate), 'UTC') }),
  ];
  return parts.filter(Boolean).join(' · ') || t('set.options');
});
const hint = computed(() => {
  if (!isHomework.value) return t('set.offHint');
  return t(assignment.value || !received.value || isEditing.value ? 'set.hint' : 'set.passedOn');
});

async function edit(): Promise<void> {
  const read = await readSchool();
  if (read.ok) school.value = read.value;
  isEditing.value = true;
}

function set(chosen: Assignment): void {
  assignment.value = chosen;
  isEditing.value = false;
}
</script>

<template>
  <HomeworkForm
    v-if="showsForm"
    :list
    :school
    :class-id
    :initial="assignment"
    @set="set"
    @close="emit('close')"
  >
    <SwitchRow v-if="!classId" v-model="isHomework" :label="lists('homework.switch')" :hint />
  </HomeworkForm>
  <ShareLinkSheet
    v-else-if="ready.lastValue && !ready.fault"
    :title="list.name"
    :link="ready.lastValue.link"
    :is-busy="!ready.value"
    :otherwise="lists('share.useFile')"
    @close="emit('close')"
  >
    <template v-if="ready.lastValue.link" #above>
      <SwitchRow v-if="!classId" v-model="isHomework" :label="lists('homework.switch')" :hint />
      <AppButton v-if="isHomework" :icon="SlidersHorizontal" @click="edit">{{ summary }}</AppButton>
    </template>
    <template #default="{ isBest }">
      <AppButton
        :kind="isBest ? 'primary' : 'outline'"
        :icon="FileDown"
        @click="shareFile(ready.lastValue.file)"
      >
        {{ lists('share.file') }}
      </AppButton>
      <AppButton
        :icon="Presentation"
        :to="{ path: '/projector', query: { list: list.id, homework: assignment?.id } }"
      >
        {{ t('projector') }}
      </AppButton>
    </template>
  </ShareLinkSheet>
  <AppSheet v-else :title="list.name" @close="emit('close')">
    <JobNote :job="ready" :failure="common('workerFailed')" />
  </AppSheet>
</template>
