<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import ShelfSection from '@/kit/lists/shelf/ShelfSection.vue';
import { t } from '@/kit/results/messages';
import { useResults } from '@/kit/results/resultStore';
import { formatDate } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import AddResults from './add/AddResults.vue';
import ClassSafekeeping from './ClassSafekeeping.vue';
import ClassSteps from './ClassSteps.vue';
import { placeIn } from './places';
import { readOverview } from './reading';
import { removeIfSure } from './removing';
import NewClassSheet from './roster/NewClassSheet.vue';
import StrangersNote from './roster/StrangersNote.vue';

const router = useRouter();
const reading = useResults(readOverview);
const overview = computed(() => (reading.fault ? undefined : reading.lastValue));
const isMakingClass = shallowRef(false);

const classes = computed(() => {
  const { classes: all = [], pupils = [], assignments = [] } = overview.value?.school ?? {};
  return all.map(({ id, name }) => {
    const count = t('roster.count', { count: pupils.filter((pupil) => pupil.class === id).length });
    const latest = assignments.findLast((each) => each.class === id);
    return { id, name, detail: latest ? `${count} · ${latest.name}` : count };
  });
});
const lists = computed(() =>
  (overview.value?.lists ?? []).map(({ identity, name, count, time }) => ({
    id: identity,
    name,
    detail: t('overview.detail', { count, date: formatDate(time) }),
  })),
);

function removeAll(): void {
  const pupils = overview.value?.school.pupils.filter((pupil) => !pupil.class);
  void removeIfSure(t('remove.all'), { pupils }, overview.value?.keys);
}
</script>

<template>
  <ScreenFrame :title="t('title')" parent="/lists" layout="page">
    <JobNote v-if="!overview" :job="reading" :failure="t('fault.unreadable')" />
    <template v-else>
      <StrangersNote />
      <ClassSteps v-if="classes.length + lists.length === 0">
        <AppButton to="/lists">{{ t('steps.pickList') }}</AppButton>
      </ClassSteps>
      <ShelfSection
        :title="t('overview.classes')"
        :items="classes"
        @choose="router.push(placeIn($event))"
      >
        <p v-if="classes.length === 0" class="faint">{{ t('overview.whyClass') }}</p>
        <AppButton :icon="Plus" @click="isMakingClass = true">{{ t('roster.new') }}</AppButton>
      </ShelfSection>
      <ShelfSection
        v-if="lists.length > 0"
        :title="t('overview.title')"
        :items="lists"
        @choose="router.push({ query: { list: $event } })"
      />
    </template>
    <AddResults kind="primary" />
    <p class="faint">{{ t('overview.privacy') }}</p>
    <ClassSafekeeping :has-results="classes.length + lists.length > 0" />
    <AppButton v-if="overview?.keys.length" kind="quiet" :icon="Trash2" @click="removeAll">
      {{ t('remove.all') }}
    </AppButton>
    <NewClassSheet v-if="isMakingClass" @close="isMakingClass = false" />
  </ScreenFrame>
</template>
