import { watch } from 'vue';
import { t } from '../../messages';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import type { DuelState } from '../../rules/game';
import { lastTurnSpoken, type Seating } from '../wording';

export interface Finale {
  readonly title: string;
  readonly isCelebration: boolean;
}

/** Sounds each move, and tells a screen reader about it. */
export function useCommentary(
  current: () => DuelState,
  seating: () => Seating,
  finale: () => Finale | null,
): void {
  watch(current, (state, before) => {
    const last = state.turns.at(-1);
    if (!last || state.turns.length <= before.turns.length) {
      if (state.turns.length < before.turns.length) announce(t('said.undone'));
      return;
    }
    const end = finale();
    announce([lastTurnSpoken(seating(), state), end?.title].join(' '));
    if (end) playCue(end.isCelebration ? CUES.win : CUES.lose);
    else playCue(last.seat === seating().seat ? CUES.good : CUES.opponent);
  });
}
