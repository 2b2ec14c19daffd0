<script setup lang="ts">
import { Check, ListChecks } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { sum } from '@/core/lib/numbers';
import type { Item } from '@/core/results/marks';
import { wordsOf } from '@/core/results/paper';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { t } from '@/kit/results/messages';
import TickList from '@/kit/results/TickList.vue';
import { headingOf, titleOf } from '@/kit/results/wording';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { announce } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { useGameKeys } from '@/ui/useGameKeys';
import { placeIn } from '../places';
import type { HomeworkView, Year } from '../reading';
import { usePapers } from './usePapers';

/** Takes in a paper test pupil after pupil: the teacher taps only the wrong words. */
const { year, view } = defineProps<{ year: Year; view: HomeworkView }>();

const router = useRouter();
const papers = usePapers(view);
const { columns, formHeadings } = view.table;
const picked = shallowRef<readonly Item[]>();
const roster = useTemplateRef('roster');
/** The pupils who were absent are not come back to. */
const passedOver = new Set<number>();

const asked = computed(() => sum(papers.items.map((item) => wordsOf(item).length)));
const right = computed(
  () => asked.value - sum(papers.items.map((item) => papers.wrongIn(item).length)),
);

/** Papers may come in any order, so the next pupil is the next whose paper is not in. */
const nextPlace = computed(() => {
  const places = [...view.roll.keys()];
  return [...places.slice(papers.place + 1), ...places.slice(0, papers.place)].find(
    (place) => !passedOver.has(place) && !view.roll.slice(place, place + 1).some(papers.isEntered),
  );
});

async function goOn(isPresent: boolean): Promise<void> {
  const [from, to] = [papers.place, nextPlace.value];
  if (!(await (isPresent ? papers.confirm() : papers.clear()))) return;
  passedOver.add(from);
  if (to === undefined) void router.replace(placeIn(year.id, { homework: view.id }));
  else papers.place = to;
}

function keepPicked(): void {
  if (picked.value?.length) papers.setItems(picked.value);
  picked.value = undefined;
}

watch(
  () => papers.place,
  (place) => {
    roster.value?.children[place]?.scrollIntoView({ block: 'nearest', inline: 'center' });
    announce(papers.pupil?.name ?? '');
  },
);

// A word that was clicked does not take the focus, so one hand clicks and the other presses Enter.
useGameKeys(({ key, target }) => {
  if (key === 'Enter' && !(target as Element).closest('button, a')) void goOn(true);
});
</script>

<template>
  <ScreenFrame
    :title="t('paper.title', { name: view.name })"
    :parent="`/class?class=${year.id}`"
    layout="game"
  >
    <template v-if="columns.length > 1" #tools>
      <AppButton
        kind="quiet"
        :icon="ListChecks"
        :label="t('paper.words')"
        @click="picked = papers.items"
      />
    </template>
    <EmptyState v-if="!papers.pupil" :message="t('paper.noPupils')" />
    <EmptyState v-else-if="asked === 0" :message="t('paper.noWords', { most: MOST_TEST_WORDS })" />
    <div v-else class="papers flex min-h-0 flex-1 flex-col bg-paper">
      <div ref="roster" class="roster flex flex-none" role="group" :aria-label="t('roster.pupils')">
        <button
          v-for="(pupil, place) in view.roll"
          :key="pupil.id"
          class="flex flex-none tappable items-center gap-2xs rounded text-start"
          type="button"
          :aria-current="place === papers.place"
          @mousedown.prevent
          @click="papers.place = place"
        >
          <Check
            v-if="papers.isEntered(pupil)"
            class="text-green"
            :size="18"
            role="img"
            :aria-label="t('paper.entered')"
          />
          <bdi class="wrap-anywhere" translate="no">{{ pupil.name }}</bdi>
        </button>
      </div>
      <div class="flex min-h-0 min-w-0 flex-1 flex-col">
        <div class="heading flex items-center justify-between gap-m">
          <div class="min-w-0">
            <h2 class="text-fit-l wrap-anywhere" translate="no">{{ papers.pupil.name }}</h2>
            <p class="faint">{{ t('paper.task') }}</p>
          </div>
          <output class="hand text-blue text-fit-l nowrap">{{ right }}/{{ asked }}</output>
        </div>
        <div
          :key="papers.place"
          class="words grid flex-1 gap-xs scroll-y text-fit-m"
          data-quick
          @mousedown.prevent
        >
          <div
            v-for="(item, at) in papers.items"
            :key="at"
            class="flex flex-wrap gap-2xs"
            :class="{ sentence: wordsOf(item).length > 1 }"
          >
            <button
              v-for="(word, place) in wordsOf(item)"
              :key="place"
              class="word tappable rounded bg-card text-blue semibold wrap-anywhere"
              type="button"
              :aria-pressed="papers.wrongIn(item).includes(place)"
              @click="papers.toggle(item, place)"
            >
              <span translate="no">{{ word }}</span>
              <small v-if="headingOf(item)" class="block text-faint text-xs">
                {{ headingOf(item, formHeadings) }}
              </small>
            </button>
          </div>
        </div>
        <div class="onward flex gap-s" @mousedown.prevent>
          <AppButton @click="goOn(false)">{{ t('paper.absent') }}</AppButton>
          <AppButton class="flex-1" kind="primary" @click="goOn(true)">
            {{ t(nextPlace === undefined ? 'add.done' : 'paper.next') }}
          </AppButton>
        </div>
      </div>
    </div>
    <AppSheet v-if="picked" :title="t('paper.words')" @close="picked = undefined">
      <TickList v-slot="{ item }" v-model="picked" :label="t('set.words')" :items="columns">
        <span translate="no">{{ titleOf(item, formHeadings) }}</span>
      </TickList>
      <template #actions>
        <AppButton kind="primary" :disabled="picked.length === 0" @click="keepPicked">
          {{ t('add.done') }}
        </AppButton>
      </template>
    </AppSheet>
  </ScreenFrame>
</template>

<style scoped>
.roster {
  overflow: auto;
  padding: var(--space-2xs);
  border-bottom: 1px solid var(--rule);
}

.roster button {
  max-width: 14rem;
  padding-inline: var(--space-m);
  outline-offset: -3px;
}

.roster [aria-current='true'] {
  background: var(--highlight);
  color: var(--on-highlight);
  font-weight: 600;
}

.heading,
.words,
.onward {
  padding: var(--space-s) var(--space-m);
}

.words {
  align-content: start;
  grid-template-columns: repeat(auto-fill, minmax(min(11em, 48%), 1fr));
}

.sentence {
  padding-bottom: var(--space-s);
  grid-column: 1 / -1;
}

.word {
  min-width: var(--target);
  padding: var(--space-2xs) var(--space-s);
  border: 1.5px solid var(--edge);
  line-height: 1.15;
}

.word:only-child {
  min-height: max(var(--target), 10cqh);
  flex: 1;
}

.word[aria-pressed='true'] {
  border-color: var(--red);
  background: var(--red-wash);
  color: var(--red);
  text-decoration: line-through 2px;
}

.onward {
  border-top: 1px solid var(--rule);
}

@media (aspect-ratio > 1) {
  .papers {
    flex-direction: row;
  }

  .roster {
    width: min(14rem, 28%);
    flex-direction: column;
    border-right: 1px solid var(--rule);
    border-bottom: 0;
  }
}
</style>
