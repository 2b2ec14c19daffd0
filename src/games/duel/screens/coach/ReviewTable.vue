<script setup lang="ts">
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { isMistake } from '../../ai/coach/grades';
import { judge } from '../../rules/judge';
import BoardLayout from '../board/BoardLayout.vue';
import { boardView, withDraft } from '../board/boardView';
import DuelBoard from '../board/DuelBoard.vue';
import type { Match } from '../../rules/match';
import PanelNote from '../table/PanelNote.vue';
import { inkOf, nameOf, placeText, sumText } from '../wording';
import OutlookGraph from './OutlookGraph.vue';
import { useReview } from './useReview';

const { id, match } = defineProps<{ id: string; match: Match }>();
defineEmits<{ again: [movesKept: number] }>();

const { moves, selected, analysedCount, analysing, mistakeBefore, mistakeAfter } = useReview(
  id,
  match,
);
const current = computed(() => moves.value[selected.value]);
const showing = shallowRef<'played' | 'better' | 'reply'>('played');
watch(selected, () => (showing.value = 'played'));

/** The board, and the move that is drawn on it as a ghost. */
const scene = computed(() => {
  if (!current.value) return null;
  const { before, after, analysis } = current.value;
  const state = showing.value === 'better' ? before : after;
  const placement = { played: null, better: analysis?.best, reply: analysis?.reply }[showing.value];
  const ghost = placement && { placement, verdict: judge(state.position, placement) };
  return { view: { ...withDraft(boardView(state, match), { ghost }), gain: undefined }, ghost };
});

const verdict = computed(() => {
  const analysis = current.value?.analysis;
  if (!analysis) return analysis === null ? '' : t('review.waiting');
  const { loss, exact } = analysis;
  const grade = t(`review.${analysis.grade}`);
  const text = loss > 0 ? t('review.gaveAway', { grade, count: loss }) : grade;
  const isKept = current.value.isOwn && exact && isMistake(analysis);
  return `${text} (${t(exact ? 'review.proven' : 'review.estimate')})${isKept ? `. ${t('review.kept')}` : ''}`;
});

const views = computed(() => {
  const analysis = current.value?.analysis;
  if (!analysis?.loss) return [];
  const names = analysis.reply
    ? (['played', 'better', 'reply'] as const)
    : (['played', 'better'] as const);
  return names.map((value) => ({ value, label: t(`review.${value}`) }));
});
</script>

<template>
  <BoardLayout v-if="current && scene">
    <DuelBoard :view="scene.view" />
    <template #status>
      <div aria-live="polite" aria-atomic="true" data-testid="status">
        <p v-if="scene.ghost?.verdict.ok" class="semibold text-green">
          <span class="visually-hidden">{{ placeText(scene.ghost.placement) }}.</span>
          {{
            t(showing === 'better' ? 'review.betterWas' : 'review.replyWas', {
              move: sumText(scene.ghost.verdict.value),
            })
          }}
        </p>
        <p v-else class="semibold" :class="`text-${inkOf(match, current.turn.seat)}`">
          {{ selected + 1 }}. {{ nameOf(match, current.turn.seat) }}:
          {{ current.turn.scoring ? sumText(current.turn.scoring) : t('action.pass') }}
        </p>
        <p>{{ verdict }}</p>
      </div>
    </template>
    <template #panel>
      <PanelNote v-if="analysing.fault" :job="analysing" />
      <div v-else class="insight flex flex-col gap-2xs scroll-y">
        <div class="moves grid tappable flex-1" data-quick>
          <AppButton
            kind="quiet"
            :icon="ChevronLeft"
            :label="t('review.previous')"
            :disabled="selected === 0"
            @click="selected--"
          />
          <OutlookGraph v-model="selected" :moves />
          <AppButton
            kind="quiet"
            :icon="ChevronRight"
            :label="t('review.next')"
            :disabled="selected === moves.length - 1"
            @click="selected++"
          />
        </div>
        <div class="below grid tappable flex-none items-center">
          <ChoiceGroup
            v-if="views.length > 0"
            v-model="showing"
            :label="t('review.show')"
            :choices="views"
          />
          <p v-else class="faint">
            {{
              analysedCount < moves.length
                ? t('review.analysing', { done: analysedCount, total: moves.length })
                : t('review.legend')
            }}
          </p>
        </div>
      </div>
    </template>
    <template #actions>
      <AppButton
        :icon="ChevronsLeft"
        :label="t('review.previousMistake')"
        :disabled="mistakeBefore === undefined"
        @click="selected = mistakeBefore ?? selected"
      />
      <AppButton
        :icon="ChevronsRight"
        :label="t('review.nextMistake')"
        :disabled="mistakeAfter === undefined"
        @click="selected = mistakeAfter ?? selected"
      />
      <AppButton v-if="current.isOwn" kind="primary" @click="$emit('again', selected)">
        {{ t('review.again') }}
      </AppButton>
    </template>
  </BoardLayout>
</template>

<style scoped>
.insight {
  padding: var(--space-3xs) var(--space-xs);
}

.moves {
  max-height: 14rem;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
}

.below :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
}
</style>
