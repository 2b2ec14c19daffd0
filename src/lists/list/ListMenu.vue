<script setup lang="ts">
import { Copy, Ellipsis, PencilLine, Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { notify } from '@/ui/notices';
import type { PackedList } from '../listStore';
import NameSheet from '../NameSheet.vue';
import { saveNewList } from '../saving';
import { removeList } from './editing';

const { list } = defineProps<{ list: PackedList; isEditable: boolean }>();
defineEmits<{ rename: [name: string] }>();

const router = useRouter();
const sheet = shallowRef<'menu' | 'name'>();

async function duplicate(): Promise<void> {
  sheet.value = undefined;
  const copy = await saveNewList(list.name, list.packed);
  if (!copy) return;
  await router.replace(`/lists/${copy.id}`);
  notify(t('list.duplicated'));
}

async function remove(): Promise<void> {
  sheet.value = undefined;
  if (!(await removeList(list))) return;
  if (router.options.history.state.back === '/lists') router.back();
  else await router.replace('/lists');
}
</script>

<template>
  <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
  <AppSheet v-if="sheet === 'menu'" :title="list.name" @close="sheet = undefined">
    <div>
      <MenuRow v-if="isEditable" :icon="PencilLine" @click="sheet = 'name'">
        {{ t('list.rename') }}
      </MenuRow>
      <MenuRow :icon="Copy" :hint="isEditable ? '' : t('list.copyToEdit')" @click="duplicate">
        {{ t('list.duplicate') }}
      </MenuRow>
      <MenuRow v-if="isEditable" :icon="Trash2" @click="remove">{{ t('delete') }}</MenuRow>
    </div>
  </AppSheet>
  <NameSheet
    v-if="sheet === 'name'"
    :title="t('list.rename')"
    :initial="list.name"
    @named="$emit('rename', $event)"
    @close="sheet = undefined"
  />
</template>
