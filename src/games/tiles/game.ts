import { turnGame } from '@/core/lib/turns';
import { recordSchema } from './rules/record';
import { otherSide, tilesRules } from './rules/turns';

export const tilesGame = turnGame({
  id: 'tiles',
  version: 1,
  schema: recordSchema,
  ...tilesRules,
  hasBegun: ({ record, state }) => state.turns.some(({ side }) => side === record.seat),
  outcome({ record: { seat, opponent }, state: { scores, settlement } }) {
    if (!settlement) return null;
    const lead = scores[seat] - scores[otherSide(seat)];
    const result = lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
    return { result, category: opponent, figure: scores[seat] };
  },
  summary: ({ record: { seat }, state: { scores } }) => ({
    score: `${scores[seat]} – ${scores[otherSide(seat)]}`,
  }),
});
