<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { loadPackedList } from '@/kit/lists/library';
import { t as lists } from '@/kit/lists/messages';
import ListShelf from '@/kit/lists/shelf/ListShelf.vue';
import { putRows } from '@/kit/results/classStore';
import { newAssignment } from '@/kit/results/homeworkLink';
import { t } from '@/kit/results/messages';
import { formatDate } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { notify } from '@/ui/notices';
import { placeIn } from '../places';
import type { Year } from '../reading';
import { reported } from '../removing';

/** Asks which homework the papers are of. A list that was never shared will do too. */
const { year } = defineProps<{ year: Year }>();
const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const isChoosingList = shallowRef(year.homework.length === 0);

const enter = (paper: string): void => void router.push(placeIn(year.id, { paper }));

async function enterList(id: string): Promise<void> {
  const list = await loadPackedList(id);
  if (!list.ok) {
    notify(lists(`fault.${list.error}`));
    return;
  }
  const assignment = newAssignment(list.value, year.id);
  if (await reported(putRows({ assignments: [assignment] }))) enter(assignment.id);
}
</script>

<template>
  <AppSheet :title="t('paper.which')" @close="emit('close')">
    <ListShelf v-if="isChoosingList" @choose="enterList" />
    <div v-else>
      <MenuRow
        v-for="{ id, name, time } in year.homework.toReversed()"
        :key="id"
        :icon="NotebookPen"
        :hint="formatDate(time)"
        @click="enter(id)"
      >
        <span class="wrap-anywhere" translate="no">{{ name }}</span>
      </MenuRow>
    </div>
    <template v-if="!isChoosingList" #actions>
      <AppButton @click="isChoosingList = true">{{ t('paper.otherList') }}</AppButton>
    </template>
  </AppSheet>
</template>
