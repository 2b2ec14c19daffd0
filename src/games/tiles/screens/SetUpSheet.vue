<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import FileButton from '@/kit/lists/import/FileButton.vue';
import ImportSheet from '@/kit/lists/import/ImportSheet.vue';
import { useShelf } from '@/kit/lists/shelf/useShelf';
import { formatNumber, language as uiLanguage, LANGUAGE_NAMES } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import SelectRow from '@/ui/SelectRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { OPPONENTS } from '../rules/record';
import { TILE_LANGUAGES } from '../rules/tileSet';
import { setUp, type SetUp } from './options';
import { FEWEST_WORDS } from './useEngine';

const emit = defineEmits<{ start: [setUp: SetUp] }>();

const shelf = useShelf();
const opponent = shallowRef(setUp.value.opponent);
const ownLanguage = shallowRef(setUp.value.language ?? uiLanguage.value);
const wantedId = shallowRef(setUp.value.listId ?? null);
const file = shallowRef<File>();

const lists = computed(() => shelf.lists.filter(({ count }) => count >= FEWEST_WORDS));
const list = computed(() => lists.value.find(({ id }) => id === wantedId.value));
const isTooShort = computed(
  () => !list.value && shelf.lists.some(({ id }) => id === wantedId.value),
);
const listId = computed({ get: () => list.value?.id ?? null, set: (id) => (wantedId.value = id) });

/** A list decides the tiles, so choosing other tiles goes back to the app's dictionary. */
const language = computed({
  get() {
    if (!list.value?.language) return ownLanguage.value;
    return list.value.language === 'el' ? 'el' : 'en';
  },
  set(chosen) {
    ownLanguage.value = chosen;
    if (list.value?.language) wantedId.value = null;
  },
});

function keep(id: string): void {
  wantedId.value = id;
  file.value = undefined;
}
</script>

<template>
  <AppSheet :title="common('newGame')">
    <ChoiceGroup
      v-model="opponent"
      :label="t('setUp.opponent')"
      :choices="OPPONENTS.map((value) => ({ value, label: card(value) }))"
      :hint="t(`about.${opponent}`)"
    />
    <ChoiceGroup
      v-model="language"
      :label="t('setUp.language')"
      :choices="TILE_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))"
    />
    <FoldedSection :title="t('setUp.dictionary')" :open="setUp.listId !== undefined">
      <SelectRow
        v-model="listId"
        :label="t('setUp.words')"
        :choices="[
          { value: null, label: t('setUp.own') },
          ...lists.map(({ id, name }) => ({ value: id, label: name })),
        ]"
      />
      <p v-if="isTooShort" class="caution" role="alert">{{ t('setUp.unfit') }}</p>
      <p class="faint">{{ t('setUp.lists', { count: formatNumber(FEWEST_WORDS) }) }}</p>
      <FileButton @pick="file = $event" />
    </FoldedSection>
    <ImportSheet v-if="file" :file @kept="keep" @close="file = undefined" />
    <template #actions>
      <AppButton
        kind="primary"
        :disabled="shelf.isLoading"
        @click="emit('start', { opponent, language, listId: list?.id })"
      >
        {{ common('start') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
