<script setup lang="ts">
import {
  ArrowLeftRight,
  Copy,
  Ellipsis,
  Languages,
  ListChecks,
  Merge,
  PencilLine,
  Trash2,
  Undo2,
} from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { trickyLanguageOf } from '@/core/memory/tricky';
import RetireRow from '@/kit/progress/RetireRow.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { notify } from '@/ui/notices';
import type { PackedList } from '@/kit/lists/editions';
import NameSheet from '@/kit/lists/NameSheet.vue';
import { saveNewList, undoUpdate } from '@/kit/lists/saving';
import { languageChoices } from '@/kit/lists/wording';
import SelectRow from '@/ui/SelectRow.vue';
import type { OpenList } from '@/kit/lists/useOpenList';
import AskingSheet from './AskingSheet.vue';
import { joinLists, removeList, swapList } from './editing';
import JoinSheet from './JoinSheet.vue';

const { open, list } = defineProps<{ open: OpenList; list: PackedList; isEditable: boolean }>();

const router = useRouter();
const sheet = shallowRef<'menu' | 'name' | 'language' | 'asking' | 'join'>();

const draftLanguage = shallowRef(list.language);

function chooseLanguage(): void {
  draftLanguage.value = list.language;
  sheet.value = 'language';
}

function saveLanguage(): void {
  sheet.value = undefined;
  void open.change({ language: draftLanguage.value });
}

async function duplicate(): Promise<void> {
  sheet.value = undefined;
  const { name, language, packed, settings } = list;
  const copy = await saveNewList({ name, language, packed, settings, hasOwnName: false });
  if (!copy) return;
  await router.replace(`/lists/${copy.id}`);
  notify(t('list.duplicated'));
}

async function join(ids: readonly string[]): Promise<void> {
  sheet.value = undefined;
  const joined = await joinLists(open, ids);
  if (!joined) return;
  await router.replace(`/lists/${joined.id}`);
  notify(t('join.done'));
}

function swap(): void {
  sheet.value = undefined;
  void swapList(open);
}

function undo(): void {
  sheet.value = undefined;
  void undoUpdate(list.id);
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
      <MenuRow v-if="isEditable" :icon="ListChecks" @click="sheet = 'asking'">
        {{ t('asking.title') }}
      </MenuRow>
      <MenuRow v-if="isEditable" :icon="PencilLine" @click="sheet = 'name'">
        {{ t('list.rename') }}
      </MenuRow>
      <MenuRow
        v-if="isEditable"
        :icon="Languages"
        :hint="t(`language.${list.language}`)"
        @click="chooseLanguage"
      >
        {{ t('language.label') }}
      </MenuRow>
      <MenuRow v-if="isEditable && list.packed.includes('\t')" :icon="ArrowLeftRight" @click="swap">
        {{ t('swap.title') }}
      </MenuRow>
      <MenuRow v-if="list.packed" :icon="Merge" @click="sheet = 'join'">
        {{ t('join.title') }}
      </MenuRow>
      <RetireRow v-if="!trickyLanguageOf(list.id)" :list @click="sheet = undefined" />
      <MenuRow v-if="list.before" :icon="Undo2" @click="undo">{{ t('update.undo') }}</MenuRow>
      <MenuRow :icon="Copy" :hint="isEditable ? '' : t('list.copyToEdit')" @click="duplicate">
        {{ t('list.duplicate') }}
      </MenuRow>
      <MenuRow v-if="isEditable" :icon="Trash2" @click="remove">{{ t('delete') }}</MenuRow>
    </div>
  </AppSheet>
  <AskingSheet
    v-if="sheet === 'asking'"
    :list
    @save="open.change({ settings: $event })"
    @close="sheet = undefined"
  />
  <JoinSheet v-if="sheet === 'join'" :list @join="join" @close="sheet = undefined" />
  <NameSheet
    v-if="sheet === 'name'"
    :title="t('list.rename')"
    :initial="list.name"
    @named="open.change({ name: $event })"
    @close="sheet = undefined"
  />
  <AppSheet v-if="sheet === 'language'" :title="t('language.label')" @close="sheet = undefined">
    <SelectRow
      v-model="draftLanguage"
      :label="t('language.ofWords')"
      :choices="languageChoices()"
    />
    <p class="faint">{{ t('language.hint') }}</p>
    <template #actions>
      <AppButton kind="primary" @click="saveLanguage">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
