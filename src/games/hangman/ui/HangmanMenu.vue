<script setup lang="ts">
import { CircleHelp, Plus, RotateCcw } from '@lucide/vue';
import { t as common } from '@/i18n/common';
import { t } from '@/i18n/hangman';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { ask } from '@/ui/questions';
import SwitchRow from '@/ui/SwitchRow.vue';
import { NEW_STUDY } from '../rules/study';
import { isGentle, keepStudy, studyOf } from './preferences';

defineProps<{ studiedList?: string }>();
const emit = defineEmits<{ open: [sheet: 'options' | 'howTo']; restarted: []; close: [] }>();

async function restart(listId: string): Promise<void> {
  const question = {
    title: t('solo.restartTitle'),
    message: t('solo.restartMessage'),
    confirm: t('solo.restart'),
  };
  if (!(await ask(question))) return;
  keepStudy(listId, NEW_STUDY);
  emit('restarted');
  emit('close');
}
</script>

<template>
  <AppSheet :title="common('menu')" @close="emit('close')">
    <div>
      <MenuRow :icon="Plus" @click="emit('open', 'options')">{{ common('newGame') }}…</MenuRow>
      <MenuRow
        v-if="studiedList && studyOf(studiedList).found.length > 0"
        :icon="RotateCcw"
        @click="restart(studiedList)"
      >
        {{ t('solo.restart') }}
      </MenuRow>
      <MenuRow :icon="CircleHelp" @click="emit('open', 'howTo')">{{ common('howToPlay') }}</MenuRow>
    </div>
    <SwitchRow v-model="isGentle" :label="t('options.gentle')" :hint="t('options.gentleHint')" />
  </AppSheet>
</template>
