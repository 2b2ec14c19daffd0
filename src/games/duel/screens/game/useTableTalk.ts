import { useCommentary } from '@/kit/session/useCommentary';
import { CUES } from '@/ui/cues';
import type { DuelState } from '../../rules/turns';
import { lastTurnSpoken, type Seating } from '../wording';

export interface Finale {
  readonly title: string;
  readonly isCelebration: boolean;
}

/** Sounds each move, and tells a screen reader about it. */
export function useTableTalk(
  table: () => { state: DuelState; seating: Seating; finale: Finale | null },
): void {
  useCommentary({
    moves: () => table().state.turns.length,
    words: () => [lastTurnSpoken(table().seating, table().state), table().finale?.title].join(' '),
    cue() {
      const { state, seating, finale } = table();
      if (finale) return finale.isCelebration ? CUES.win : CUES.lose;
      return state.turns.at(-1)?.seat === seating.seat ? CUES.good : CUES.opponent;
    },
  });
}
