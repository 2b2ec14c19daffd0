<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { formatDate } from '@/platform/i18n';
import ShelfSection from '@/kit/lists/shelf/ShelfSection.vue';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import AddResults from './add/AddResults.vue';
import ClassSafekeeping from './ClassSafekeeping.vue';
import ClassSteps from './ClassSteps.vue';
import { t } from '@/kit/results/messages';
import { readOverview } from './reading';
import { removeIfSure } from './removing';
import { useResults } from './resultStore';

const router = useRouter();
const reading = useResults(readOverview);
const items = computed(() =>
  reading.lastValue?.map(({ identity, name, pupils, time }) => ({
    id: identity,
    name,
    detail: t('overview.detail', {
      count: pupils.size,
      date: formatDate(time),
    }),
  })),
);
</script>

<template>
  <ScreenFrame :title="t('title')" parent="/lists" layout="page">
    <JobNote v-if="!items || reading.fault" :job="reading" :failure="t('fault.unreadable')" />
    <ShelfSection
      v-else-if="items.length > 0"
      :title="t('overview.title')"
      :items
      @choose="router.push({ query: { list: $event } })"
    />
    <ClassSteps v-else>
      <AppButton to="/lists">{{ t('steps.pickList') }}</AppButton>
    </ClassSteps>
    <AddResults />
    <p class="faint">{{ t('overview.privacy') }}</p>
    <ClassSafekeeping :has-results="!!items?.length" />
    <AppButton v-if="items?.length" kind="quiet" :icon="Trash2" @click="removeIfSure()">
      {{ t('remove.all') }}
    </AppButton>
  </ScreenFrame>
</template>
