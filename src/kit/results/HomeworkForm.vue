<script setup lang="ts">
import { ListChecks } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { entriesSet, type Assignment } from '@/core/results/homework';
import { DIRECTIONS_OF_ASKING, type Entry } from '@/core/words/entry';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { unpackWords } from '@/core/words/packedEntries';
import { splitClue } from '@/core/words/sentences';
import { parseEntry } from '@/core/words/word';
import type { PackedList } from '@/kit/lists/editions';
import { formatDate } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import FoldedSection from '@/ui/FoldedSection.vue';
import SelectRow from '@/ui/SelectRow.vue';
import type { School } from './classStore';
import { newAssignment } from './homeworkLink';
import { t } from './messages';
import TickList from './TickList.vue';

/** Asks for whom and how a list is set. It starts from `initial`, or else from the class's last. */
const { list, school, initial, classId } = defineProps<{
  list: PackedList;
  school: School;
  initial?: Assignment;
  classId?: string;
}>();
const emit = defineEmits<{ set: [assignment: Assignment]; close: [] }>();

const TEST_SIZES = [5, 10, 15, 20, 30, 50, 100, MOST_TEST_WORDS];

const whole = unpackWords(list);
const ownDirection = list.settings?.direction ?? 'word';
const hasMeanings = whole.entries.some(({ clue }) => /\p{L}/u.test(splitClue(clue).meaning ?? ''));
const onList = school.assignments.filter((each) => each.list === list.identity);

const chosenClass = shallowRef(
  initial
    ? (initial.class ?? '')
    : (classId ?? onList.at(-1)?.class ?? school.classes[0]?.id ?? ''),
);
const earlier = computed(() => onList.filter((each) => (each.class ?? '') === chosenClass.value));
const last = computed(
  () => earlier.value.find(({ id }) => id === initial?.id) ?? earlier.value.at(-1),
);
/** Class's own button for new homework names the class. */
const which = shallowRef(classId && !initial ? 'new' : 'again');
const base = computed(() => (which.value === 'again' ? last.value : undefined));

const entries = shallowRef<readonly Entry[]>([]);
const direction = shallowRef(ownDirection);
const testDate = shallowRef('');
const testSize = shallowRef<number | null>(null);
const isPicking = shallowRef(false);

/** New homework on a list goes on with the words that the class has not had. */
function entriesLeft(): readonly Entry[] {
  const had = new Set(earlier.value.flatMap(({ words }) => entriesSet(whole, words)));
  const left = whole.entries.filter((entry) => !had.has(entry));
  return left.length > 0 && left.length <= MOST_TEST_WORDS ? left : whole.entries;
}

watch(
  [base, chosenClass],
  ([assignment]) => {
    entries.value = assignment ? entriesSet(whole, assignment.words) : entriesLeft();
    direction.value = assignment?.direction ?? ownDirection;
    testDate.value = assignment?.testDate ?? '';
    testSize.value = assignment?.testSize ?? null;
  },
  { immediate: true },
);

const isWhole = computed(() => entries.value.length === whole.entries.length);
const isValid = computed(
  () => isWhole.value || (entries.value.length > 0 && entries.value.length <= MOST_TEST_WORDS),
);

function set(): void {
  emit('set', {
    ...(base.value ?? newAssignment(list, chosenClass.value || undefined)),
    words: isWhole.value ? undefined : entries.value.map(({ spelling }) => spelling),
    direction: direction.value === ownDirection ? undefined : direction.value,
    // A date field lets a year have six digits.
    testDate: /^\d{4}-/.test(testDate.value) ? testDate.value : undefined,
    testSize: testSize.value ?? undefined,
  });
}
</script>

<template>
  <AppSheet :title="list.name" @close="emit('close')">
    <slot />
    <ChoiceGroup
      v-if="school.classes.length > 0"
      v-model="chosenClass"
      :label="t('set.class')"
      :choices="[
        ...school.classes.map(({ id, name }) => ({ value: id, label: name })),
        { value: '', label: t('set.noClass') },
      ]"
    />
    <ChoiceGroup
      v-if="last?.class"
      v-model="which"
      :label="t('set.earlier', { date: formatDate(last.since) })"
      :choices="[
        { value: 'again', label: t('set.again') },
        { value: 'new', label: t('set.new') },
      ]"
    />
    <AppButton :icon="ListChecks" aria-haspopup="dialog" @click="isPicking = true">
      {{
        t(isWhole ? 'set.allWords' : 'set.someWords', {
          count: entries.length,
          all: whole.entries.length,
        })
      }}
    </AppButton>
    <p v-if="!isValid" class="text-red" role="alert">
      {{ t('set.badPart', { most: MOST_TEST_WORDS }) }}
    </p>
    <label class="grid gap-2xs">
      <strong class="semibold">{{ t('set.testDate') }}</strong>
      <input v-model="testDate" class="field" type="date" />
    </label>
    <FoldedSection :title="t('set.more')">
      <ChoiceGroup
        v-if="hasMeanings"
        v-model="direction"
        :label="t('set.direction')"
        :choices="DIRECTIONS_OF_ASKING.map((value) => ({ value, label: t(`direction.${value}`) }))"
      />
      <SelectRow
        v-model="testSize"
        :label="t('set.testSize')"
        :choices="[
          { value: null, label: t('set.usualSize') },
          ...TEST_SIZES.map((value) => ({ value, label: t('set.size', { count: value }) })),
        ]"
      />
    </FoldedSection>
    <AppSheet v-if="isPicking" :title="t('set.pick')" @close="isPicking = false">
      <TickList v-slot="{ item }" v-model="entries" :label="t('set.words')" :items="whole.entries">
        <span translate="no">
          {{
            parseEntry(item.spelling, list.language)
              .forms.map(({ shown }) => shown)
              .join(', ')
          }}
        </span>
      </TickList>
      <template #actions>
        <AppButton kind="primary" @click="isPicking = false">{{ t('add.done') }}</AppButton>
      </template>
    </AppSheet>
    <template #actions>
      <AppButton kind="primary" :disabled="!isValid" @click="set">{{ t('set.confirm') }}</AppButton>
    </template>
  </AppSheet>
</template>
