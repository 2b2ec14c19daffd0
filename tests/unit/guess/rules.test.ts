import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clashingSteps, guessRules, halvingSteps, middleOf } from '@/games/guess/rules/turns';
import {
  enoughTries,
  faultInRange,
  LIMITS,
  readWholeNumber,
  sizeOf,
} from '@/games/guess/rules/levels';
import { figuresOf, NEW_RUN, runAfter } from '@/games/guess/rules/run';
import { guessGame } from '@/games/guess/game';
import { validateRecord } from '@/core/lib/game';
import { range } from '@/core/lib/numbers';
import { replay } from '@/core/lib/turns';
import stored from '../../fixtures/guess/records-v1.json';

const played = (secret, moves, limits = LIMITS.normal) =>
  replay(guessRules, { level: 'normal', ...limits, secret, moves, run: NEW_RUN }).value;

function answerTruthfully(limits, secret) {
  let state = played(null, [], limits);
  while (state.status === 'playing') {
    const answer = ['lower', 'right', 'higher'][Math.sign(secret - middleOf(state.possible)) + 1];
    state = guessRules.apply(state, answer).value;
  }
  return state;
}

describe('guessing', () => {
  test('each guess is answered, and narrows what is possible', () => {
    const state = played(37, [50, 20, 90]);
    expect(state.steps.map(({ answer }) => answer)).toEqual(['lower', 'higher', 'lower']);
    expect(state.possible).toEqual({ low: 21, high: 49 });
  });

  test('the last try can win or lose, and nothing follows it', () => {
    expect(played(7, [1, 2, 3, 4, 5, 6, 7]).status).toBe('found');
    const lost = played(8, [1, 2, 3, 4, 5, 6, 7]);
    expect(lost.status).toBe('out-of-tries');
    expect(guessRules.apply(lost, 8).error).toBe('game-over');
  });

  test.each(['', '0', '101', '3.5', '3,5', '-4', '1e1', '0x10', 'abc'])('refuses "%s"', (text) => {
    expect(guessRules.apply(played(37, []), readWholeNumber(text)).error).toBe('invalid');
  });

  test('reads a number with spaces around it or zeros before it', () => {
    expect([' 42 ', '007'].map(readWholeNumber)).toEqual([42, 7]);
  });
});

describe('halving', () => {
  test.each(Object.entries(LIMITS))('finds every number of %s within its tries', (_, limits) => {
    for (const secret of range(sizeOf(limits)).map((index) => limits.low + index)) {
      const guesses = halvingSteps(limits, secret).map(({ guess }) => guess);
      expect(played(secret, guesses, limits).status).toBe('found');
      const swapped = answerTruthfully(limits, secret);
      expect([swapped.status, swapped.possible.low]).toEqual(['found', secret]);
    }
  });

  test('the default tries of a custom range are the fewest that always suffice', () => {
    fc.assert(
      fc.property(fc.nat(1000), fc.integer({ min: 2, max: 300 }), (low, size) => {
        const span = { low, high: low + size - 1 };
        const needed = range(size).map((index) => halvingSteps(span, low + index).length);
        expect(enoughTries(span)).toBe(Math.max(...needed));
      }),
    );
  });

  test.each([
    [5, 5, 'too-narrow'],
    [1, NaN, 'not-a-number'],
    [1, 1_000_001, 'not-a-number'],
    [0, 1_000_000, null],
  ])('the range %d to %d has the fault %s', (low, high, fault) => {
    expect(faultInRange({ low, high })).toBe(fault);
  });
});

describe('swapped roles', () => {
  test('answers that never say yes end in a clash that really leaves no number', () => {
    const answers = fc.array(fc.constantFrom('higher', 'lower'), { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(answers, (moves) => {
        const state = moves.reduce(
          (now, move) => guessRules.apply(now, move).value ?? now,
          played(null, []),
        );
        expect(state.status).toBe('contradiction');
        const clash = clashingSteps(state).map((place) => state.steps[place]);
        const fits = (number) =>
          clash.every(({ guess, answer }) =>
            answer === 'higher' ? number > guess : number < guess,
          );
        expect(range(100).filter((index) => fits(index + 1))).toEqual([]);
      }),
    );
  });

  test('an answer past the end of the range clashes alone', () => {
    expect(clashingSteps(played(null, Array(6).fill('lower')))).toEqual([5]);
  });
});

describe('a run of games', () => {
  const loss = played(99, [1, 2, 3, 4, 5, 6, 7]);

  test('wins in 4 and 7 tries and one loss', () => {
    const games = [played(4, [1, 2, 3, 4]), played(7, [1, 2, 3, 4, 5, 6, 7]), loss];
    expect(figuresOf(games.reduce(runAfter, NEW_RUN))).toEqual({
      games: 3,
      wins: 2,
      losses: 1,
      successPercent: 67,
      fewestTries: 4,
      meanTries: 5.5,
    });
  });

  test('has no best and no mean without a win', () => {
    expect(figuresOf(runAfter(NEW_RUN, loss))).toMatchObject({
      fewestTries: null,
      meanTries: null,
    });
  });

  test('leaves out unfinished games and those that the computer guessed', () => {
    expect([played(4, [1]), played(null, ['right'])].reduce(runAfter, NEW_RUN)).toEqual(NEW_RUN);
  });
});

describe('stored records', () => {
  test('version 1 opens', () => {
    const open = (record) => validateRecord(guessGame, record).state;
    expect(open(stored.guessing).possible).toEqual({ low: 21, high: 49 });
    expect(open(stored.swapped).steps.map(({ guess }) => guess)).toEqual([4, 7, 5]);
  });

  test.each([{ secret: 101 }, { moves: [37, 1] }, { moves: ['higher'] }, { tries: 0 }])(
    '%j is damage',
    (change) => {
      expect(validateRecord(guessGame, { ...stored.guessing, ...change })).toBeNull();
    },
  );
});
