import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '@/games/duel/ai/dealer';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { compareRecords } from '@/games/duel/rules/compareRecords';
import { duelRules } from '@/games/duel/rules/turns';
import { readLink, writeLink } from '@/games/duel/rules/link';
import { pick, seededRandom } from '@/core/lib/random';
import { ok } from '@/core/lib/result';
import { packForLink, unpackFromLink, textOf } from '@/platform/linkPacking';
import cases from '../../fixtures/duel/cases.json';

const reference = cases.reference.game;
const everyday = (language) =>
  readFileSync(`public/lists/${language}/everyday.txt`, 'utf8').trim().split('\n');
const LISTS = [everyday('el'), everyday('en')];
const upTo = (count, ...more) => ({
  ...reference,
  moves: [...reference.moves.slice(0, count), ...more],
});

function randomGame({ seed, spellings, size = 11, freeOpening = false, passRate = 0 }) {
  const random = seededRandom(seed);
  const { record } = deal({ spellings, size, count: 32, freeOpening, seed }).value;
  let state = duelRules.start(record);
  for (let moves; (moves = legalMoves(state.position)).length > 0;) {
    const { word, row, col, dir } = pick(random, moves);
    state = duelRules.apply(state, random() < passRate ? 'pass' : { word, row, col, dir }).value;
  }
  return { ...record, moves: state.turns.map(({ move }) => move) };
}

async function sendAndOpen(link) {
  const unpacked = await unpackFromLink(await packForLink(writeLink(link)), 32_000);
  return readLink(textOf(unpacked.value));
}

test('a game comes out of its link as it went in', async () => {
  const games = fc.record({
    seed: fc.nat(),
    spellings: fc.constantFrom(...LISTS),
    size: fc.constantFrom(5, 11, 21),
    freeOpening: fc.boolean(),
    passRate: fc.constantFrom(0, 0.2),
  });
  const names = fc.string({ unit: 'binary', maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(games, names, fc.boolean(), async (game, name, isOpenPlay) => {
      const dealt = randomGame(game);
      const record = isOpenPlay
        ? { ...dealt, dictionary: 'el', moves: dealt.moves.slice(0, 20) }
        : dealt;
      const link = { id: '0a1b2c3d4e5f6g', name, record };
      expect(await sendAndOpen(link)).toEqual(ok(link));
    }),
    { numRuns: 20 },
  );
});

test('a whole default game stays under 500 characters', async () => {
  for (let seed = 0; seed < 10; seed++) {
    const record = randomGame({ seed, spellings: LISTS[seed % 2] });
    const packed = await packForLink(writeLink({ id: '1x9k2m70q4zb8c', name: 'Ελένη', record }));
    expect(
      `https://a-school-in-crete.github.io/tetradio/#/duel/move/${packed}`.length,
    ).toBeLessThan(500);
  }
});

test('a link of version 1 opens', async () => {
  const packed = readFileSync('tests/fixtures/duel/link-v1.txt', 'utf8').trim();
  const unpacked = await unpackFromLink(packed, 32_000);
  expect(readLink(textOf(unpacked.value))).toEqual(
    ok({ id: 'fixture', name: 'Ήρα', record: upTo(5, 'pass') }),
  );
});

describe('a link is refused', () => {
  const text = (record) => writeLink({ id: 'a', name: '', record });

  test('with the move that breaks the rules', () => {
    expect(readLink(text(upTo(2, reference.moves[0]))).error).toEqual({ reason: 'illegal', at: 2 });
  });

  test('if it is from a later version', () => {
    expect(readLink(text(reference).replace('1', '2')).error.reason).toBe('newer');
  });

  test('or read, but never thrown on, whatever is changed in it', () => {
    const whole = text(reference);
    fc.assert(
      fc.property(
        fc.nat(whole.length),
        fc.nat(3),
        fc.string({ maxLength: 3 }),
        (at, cut, added) => {
          const link = readLink(whole.slice(0, at) + added + whole.slice(at + cut));
          if (link.ok) expect(readLink(writeLink(link.value))).toEqual(link);
          else expect(['damaged', 'newer', 'illegal']).toContain(link.error.reason);
        },
      ),
      { numRuns: 300 },
    );
  });
});

test.each([
  [{ kind: 'next' }, upTo(4)],
  [{ kind: 'same' }, upTo(3)],
  [{ kind: 'old' }, upTo(2)],
  [{ kind: 'ahead' }, upTo(6)],
  [{ kind: 'rewritten', at: 1 }, upTo(1, 'pass', 'pass')],
  [{ kind: 'other-set-up' }, { ...upTo(4), words: [...reference.words, 'ΓΑΤΑ'] }],
])('after three moves the first player sees %j', (relation, arrived) => {
  expect(compareRecords(upTo(3), 0, arrived)).toEqual(relation);
});

test('a move made in the player’s own name is pointed out', () => {
  expect(compareRecords(upTo(2), 0, upTo(3)).kind).toBe('ahead');
});
