import { expect, test } from 'vitest';
import { campaignOf } from '@/games/towers/rules/campaign';
import { recordFor, rematchOf, sequelOf } from '@/games/towers/rules/choice';
import { FIRST_HAND } from '@/games/towers/rules/kinds';
import { newFaceToFace, newRecord, newStage } from '@/games/towers/rules/record';
import { STAGES } from '@/games/towers/rules/stages';

const afterWinning = (count) =>
  campaignOf(
    STAGES.slice(0, count).map(({ id }) => ({
      outcome: { result: 'won' },
      summary: { stage: id, stars: 1 },
    })),
  );

test.each([
  [0, undefined, 'pencils'],
  [2, undefined, 'erasers'],
  [2, 'pencils', 'pencils'],
  [2, 'headStart', undefined],
  [2, 'nowhere', undefined],
  [18, undefined, undefined],
])('after %i stages, asking for stage %s gives %s', (won, id, expected) => {
  expect(recordFor({ type: 'stage', id }, afterWinning(won), 1)?.opponent.id).toBe(expected);
});

test('a kind goes into a Battle only once it is won, and never into Classic', () => {
  const hand = ['pencil', 'plane', 'sharpener'];
  const handsFor = (mode, won) => [
    recordFor({ type: 'computer', mode, level: 'easy', hand }, afterWinning(won), 1).hands.player,
    recordFor(
      { type: 'person', mode, hands: { player: FIRST_HAND, opponent: hand } },
      afterWinning(won),
      1,
    ).hands.opponent,
  ];
  expect(handsFor('battle', 4)).toEqual([FIRST_HAND, FIRST_HAND]);
  expect(handsFor('battle', 5)).toEqual([hand, hand]);
  expect(handsFor('classic', 5)).toEqual([FIRST_HAND, FIRST_HAND]);
});

test.each([
  newRecord({ mode: 'classic', level: 'hard' }, 7),
  newFaceToFace('battle', { player: ['eraser', 'ruler', 'blot'], opponent: FIRST_HAND }),
  newStage(STAGES[8], 7),
])('playing again against a $opponent.type keeps the terms', (record) => {
  expect(recordFor(rematchOf(record), afterWinning(18), record.seed)).toEqual(record);
});

test('a win leads on to the next stage or level, until there is none', () => {
  const against = (level) => newRecord({ mode: 'battle', level }, 1);
  expect(sequelOf(against('easy'))).toMatchObject({ mode: 'battle', level: 'normal' });
  expect(sequelOf(newStage(STAGES[0], 1))).toEqual({ type: 'stage', id: 'planes' });
  for (const last of [against('hard'), newStage(STAGES.at(-1), 1), newFaceToFace('battle')])
    expect(sequelOf(last)).toBeUndefined();
});
