<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { language, LANGUAGES } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '../messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import { capitals } from '@/core/words/capitals';
import { AS_TYPED } from '@/ui/asTyped';
import { BUILT_IN_LISTS } from '../builtInLists';
import { COURSE, COURSE_PARTS } from '../course/courseLists';
import { retiredIds } from '../currentList';
import { readTrickyLists, trickyName } from '../trickyList';
import { wordCountText } from '../wording';
import { t as shelfText } from './messages';
import ShelfRevision from './ShelfRevision.vue';
import ShelfSection from './ShelfSection.vue';
import { useShelf } from './useShelf';

const { chosen } = defineProps<{ chosen?: string }>();
const emit = defineEmits<{ choose: [id: string] }>();

const shelf = useShelf();
const tricky = useJob(() => readTrickyLists(), AT_ONCE);
const query = shallowRef('');

const isSought = ({ name }: { name: string }): boolean =>
  capitals(name).includes(capitals(query.value).trim());

const own = computed(() =>
  [
    ...shelf.lists.map((list) => ({
      ...list,
      detail: retiredIds().includes(list.id) ? shelfText('retired') : wordCountText(list.count),
    })),
    ...(tricky.value ?? []).map(({ id, language: own, lines }) => ({
      id,
      name: trickyName(),
      detail: `${wordCountText(lines.length)} · ${t(`language.${own}`)}`,
    })),
  ].filter(isSought),
);

const course = computed(() =>
  COURSE_PARTS.map((part) => ({
    part,
    items: COURSE.filter((list) => list.part === part)
      .map((list, place) => ({ ...list, detail: shelfText('course.place', { place: place + 1 }) }))
      .filter(isSought),
  })).filter(({ items }) => items.length > 0),
);

const builtIn = computed(() =>
  [...new Set([language.value, ...LANGUAGES])]
    .map((each) => ({
      title: t(`shelf.${each}`),
      items: BUILT_IN_LISTS.filter((list) => list.language === each && isSought(list)).map(
        (list) => ({ ...list, detail: t(`kind.${list.kind}`) }),
      ),
    }))
    .filter(({ items }) => items.length > 0),
);
</script>

<template>
  <input
    v-model="query"
    v-bind="AS_TYPED"
    class="field"
    type="search"
    :aria-label="t('shelf.search')"
    :placeholder="t('shelf.search')"
  />
  <template v-if="!shelf.isLoading && tricky.status !== 'working'">
    <ShelfSection
      v-if="!query || own.length > 0"
      :title="t('shelf.own')"
      :items="own"
      :chosen="chosen"
      @choose="emit('choose', $event)"
    >
      <template v-if="shelf.reading.fault">
        <p role="alert">{{ t('shelf.unreadable') }}</p>
        <AppButton @click="shelf.reading.retry">{{ common('retry') }}</AppButton>
      </template>
      <p v-else-if="own.length === 0" class="faint">{{ t('shelf.empty') }}</p>
      <ShelfRevision v-if="!query" :own="shelf.lists" />
    </ShelfSection>
    <section v-if="course.length > 0">
      <h2 class="text-l">{{ shelfText('course.title') }}</h2>
      <FoldedSection
        v-for="{ part, items } in course"
        :key="part"
        :title="shelfText(`part.${part}`)"
        :open="!!query || items.some(({ id }) => id === chosen)"
      >
        <ShelfSection :items :chosen @choose="emit('choose', $event)" />
      </FoldedSection>
      <p class="faint">{{ shelfText('course.origin') }}</p>
    </section>
    <ShelfSection
      v-for="section in builtIn"
      :key="section.title"
      v-bind="section"
      :chosen="chosen"
      @choose="emit('choose', $event)"
    />
    <p v-if="builtIn.length > 0" class="faint">{{ t('shelf.modelWritten') }}</p>
    <p v-else-if="own.length + course.length === 0" role="status">{{ t('shelf.noMatch') }}</p>
  </template>
</template>
