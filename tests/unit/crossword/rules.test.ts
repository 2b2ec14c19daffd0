import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crosswordGame } from '@/games/crossword/game';
import {
  afterArrow,
  afterTap,
  afterTyping,
  cellToErase,
  cellToReveal,
  nextWord,
  startOf,
} from '@/games/crossword/rules/cursor';
import { isSolved } from '@/games/crossword/rules/turns';
import { validateRecord, replayed } from '@/core/lib/game';
import { afterMove } from '@/core/lib/turns';

const RECORDS = JSON.parse(readFileSync('tests/fixtures/crossword/records-v1.json', 'utf8'));
// ΓΑΤΑ
// Ο...
// Μ...
// ΑΡΝΙ
const fresh = replayed(crosswordGame, { ...RECORDS.begun, moves: [] });
const [cat, lamb, rubber] = fresh.state.slots;

const play = (moves, from = fresh) =>
  moves.reduce((played, move) => afterMove(crosswordGame, played, move).value, from);
const writing = ({ cells }, text) =>
  [...text].flatMap((letter, at) =>
    letter === ' ' ? [] : { do: 'write', cell: cells[at], letter },
  );
const logged = (played) => crosswordGame.answers(played).map((a) => `${a.subject} ${a.result}`);
const UNDO = { do: 'undo' };

test('the records of version 1 open', () => {
  expect(crosswordGame.summary(validateRecord(crosswordGame, RECORDS.begun))).toEqual({
    solved: 1,
    words: 3,
  });
  const solved = validateRecord(crosswordGame, RECORDS.fillIn);
  expect(crosswordGame.outcome(solved)).toEqual({ result: 'won', category: 'fillIn', figure: 2 });
});

test('a record whose words clash, or whose moves do not replay, is not believed', () => {
  const { words } = RECORDS.begun;
  const clashing = words.with(0, { ...words[0], word: 'ΠΑΠΙ' });
  expect(validateRecord(crosswordGame, { ...fresh.record, words: clashing })).toBeNull();
  expect(validateRecord(crosswordGame, { ...fresh.record, moves: [UNDO] })).toBeNull();
});

test.each([
  [{ do: 'write', cell: 5, letter: 'Α' }, 'no-such-place'],
  [{ do: 'write', cell: 4, letter: 'Q' }, 'not-a-letter'],
  [{ do: 'write', cell: 0, letter: '' }, 'fixed'],
  [{ do: 'reveal', slot: 2, cell: 0 }, 'fixed'],
  [{ do: 'reveal', slot: 1, cell: 4 }, 'no-such-place'],
  [{ do: 'check', slot: 2 }, 'no-change'],
  [UNDO, 'no-change'],
])('beside a solved word, %j is refused', (move, reason) => {
  expect(afterMove(crosswordGame, play(writing(cat, 'ΓΑΤΑ')), move).error).toBe(reason);
});

test('unaided is right, checked is only shown, and revealed is a miss at once', () => {
  const helped = play([
    ...writing(cat, 'ΓΑΤΑ'),
    ...writing(rubber, ' ΩΜ'),
    { do: 'check', slot: rubber.index },
    { do: 'reveal', slot: lamb.index, cell: 12 },
  ]);
  expect(helped.state.marked).toEqual([4]);
  expect(logged(helped)).toEqual(['el/γάτα right', 'el/αρνί wrong']);
  expect(crosswordGame.outcome(helped)).toBeNull();

  const done = play([...writing(rubber, ' Ο'), ...writing(lamb, ' ΡΝΙ')], helped);
  expect(logged(done)).toEqual(['el/γάτα right', 'el/αρνί wrong', 'el/γόμα shown']);
  expect(crosswordGame.outcome(done)).toEqual({ result: 'won', category: 'clues', figure: 1 });
});

test('undo puts back what was written over, and never takes back help', () => {
  const { state } = play([
    ...writing(lamb, ' Β'),
    ...writing(lamb, ' ΔΕ'),
    { do: 'reveal', slot: lamb.index, cell: 14 },
    UNDO,
  ]);
  expect(lamb.cells.map((cell) => state.letters[cell])).toEqual(['', 'Β', 'Ν', '']);
});

test('whatever is played, the log only grows and the record replays', () => {
  const [cell, slot] = [fc.constantFrom(...cat.cells, ...rubber.cells), fc.nat(2)];
  const move = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        do: fc.constant('write'),
        cell,
        letter: fc.constantFrom('', ...'ΓΑΤΟΜ'),
      }),
    },
    fc.record({ do: fc.constantFrom('check', 'reveal'), slot, cell }),
    fc.constant(UNDO),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 80, size: 'max' }), (moves) => {
      const last = moves.reduce((before, each) => {
        const after = afterMove(crosswordGame, before, each).value ?? before;
        expect(logged(after).slice(0, logged(before).length)).toEqual(logged(before));
        return after;
      }, fresh);
      expect(validateRecord(crosswordGame, last.record).state).toEqual(last.state);
    }),
  );
});

describe('the cursor', () => {
  const withCat = play(writing(cat, 'ΓΑΤΑ'));

  test.each(['ΓΟΜΑ', 'ΟΜΑ'])('takes %s for a word whose first letter is there', (typed) => {
    let [played, cursor] = [withCat, startOf(rubber)];
    for (const letter of typed) {
      const next = afterTyping(played.state, cursor, letter);
      played =
        afterMove(crosswordGame, played, { do: 'write', cell: next.target, letter }).value ??
        played;
      cursor = next.cursor;
    }
    expect(isSolved(played.state, rubber)).toBe(true);
  });

  test('turns at a second tap, prefers an unsolved word, and ignores a gap', () => {
    expect(afterTap(fresh.state, startOf(cat), 0).slot).toBe(rubber);
    expect(afterTap(withCat.state, startOf(lamb), 0).slot).toBe(rubber);
    expect(afterTap(fresh.state, startOf(cat), 5)).toEqual(startOf(cat));
  });

  test('jumps a gap by arrow, and stops at the edge', () => {
    expect(afterArrow(fresh.state, { slot: cat, cell: 2 }, 'down', 1)).toEqual({
      slot: lamb,
      cell: 14,
    });
    expect(afterArrow(fresh.state, startOf(cat), 'across', -1)).toEqual(startOf(cat));
  });

  test('goes round the unsolved words', () => {
    expect(nextWord(withCat.state).slot).toBe(lamb);
    expect(nextWord(withCat.state, rubber).slot).toBe(lamb);
    expect(nextWord(withCat.state, lamb, -1).slot).toBe(rubber);
  });

  test('rubs out the letter before an empty cell, and reveals one that is not yet right', () => {
    const { state } = play(writing(rubber, ' Ο'), withCat);
    expect(cellToErase(state, { slot: rubber, cell: 8 })).toBe(4);
    expect(cellToReveal(state, startOf(rubber))).toBe(8);
  });
});
