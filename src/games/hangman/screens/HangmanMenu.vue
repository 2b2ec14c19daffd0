<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { t } from '../messages';
import GameMenu from '@/play/GameMenu.vue';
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
  <GameMenu
    @new-game="emit('open', 'options')"
    @how-to-play="emit('open', 'howTo')"
    @close="emit('close')"
  >
    <MenuRow
      v-if="studiedList && studyOf(studiedList).found.length > 0"
      :icon="RotateCcw"
      @click="restart(studiedList)"
    >
      {{ t('solo.restart') }}
    </MenuRow>
    <template #switches>
      <SwitchRow v-model="isGentle" :label="t('options.gentle')" :hint="t('options.gentleHint')" />
    </template>
  </GameMenu>
</template>
