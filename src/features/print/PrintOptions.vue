<script setup lang="ts">
import { ListChecks } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { mayCarryCode } from '@/core/sheets/sheet';
import ListPicker from '@/kit/lists/ListPicker.vue';
import { isLocalAddress } from '@/platform/addresses';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from './messages';
import PrintWordPicker from './PrintWordPicker.vue';
import {
  backwards,
  diagonals,
  hasCode,
  hasKey,
  kind,
  wantsFillIn,
  type Printout,
} from './usePrintout';

const { printout } = defineProps<{ printout: Printout }>();
const listId = defineModel<string>({ required: true });
const emit = defineEmits<{ close: [] }>();

const isPicking = shallowRef(false);

/** Such a list gives a fill-in whatever the switch says. */
const lacksClues = computed(
  () => !wantsFillIn.value && printout.pages.some(({ body }) => body.type === 'fillIn'),
);
const codeHint = computed(() => {
  if (!printout.link) return t('options.codeTooLong');
  return t(isLocalAddress(printout.link) ? 'options.codeLocal' : 'options.codeHint');
});
</script>

<template>
  <AppSheet :title="common('options')" @close="emit('close')">
    <MenuRow
      v-if="printout.open.list"
      :icon="ListChecks"
      :hint="t('chosen', { count: printout.places.length, total: printout.open.lines.length })"
      @click="isPicking = true"
    >
      {{ t('options.words') }}
    </MenuRow>
    <SwitchRow
      v-if="kind === 'crossword' && !lacksClues"
      v-model="wantsFillIn"
      :label="t('options.fillIn')"
    />
    <template v-if="kind === 'search'">
      <SwitchRow v-model="diagonals" :label="t('options.diagonals')" />
      <SwitchRow v-model="backwards" :label="t('options.backwards')" />
    </template>
    <SwitchRow v-model="hasKey" :label="t('options.key')" :hint="t('options.keyHint')" />
    <SwitchRow
      v-if="printout.pages.some(mayCarryCode)"
      v-model="hasCode"
      :label="t('options.code')"
      :hint="codeHint"
    />
    <ListPicker v-model="listId" />
    <PrintWordPicker
      v-if="isPicking && printout.open.list"
      :list="printout.open.list"
      :lines="printout.open.lines"
      :places="printout.places"
      @pick="printout.pick"
      @close="isPicking = false"
    />
  </AppSheet>
</template>
