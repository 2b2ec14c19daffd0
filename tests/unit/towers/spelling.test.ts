import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '@/core/lib/random';
import { dealToday } from '@/core/memory/today';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { addToMemory } from '@/core/memory/wordMemory';
import { judge, turnOf } from '@/core/questions/round';
import { playOn } from '@/games/towers/ai/match';
import { towersGame } from '@/games/towers/game';
import { endBell, isRinging } from '@/games/towers/rules/bells';
import { lossesInARow, starsOfList } from '@/games/towers/rules/campaign';
import { deckOf } from '@/games/towers/rules/deck';
import { starsOf } from '@/games/towers/rules/ending';
import { bellRound, withBellOver, withDeck, withMove } from '@/games/towers/rules/quiz';
import { firstWorldOf, newSpellingBattle, worldOf } from '@/games/towers/rules/record';
import { cooldownLeft, spawn } from '@/games/towers/rules/spawning';
import { casual, idle } from '../../../scripts/balance/games';
import { accurate, playSpellingBattle } from '../../../scripts/balance/spelling';
import stored from '../../fixtures/towers/spelling-3.json';
import { listOf, rightAnswer, SOURCE, start, WEEK } from '../practice/support';
import { at, blowsIn, put, readRecord, runUntil, towerAt } from './support';

const TODAY = 20_000;

function deal(list = WEEK, memory = new Map()) {
  const random = seededRandom(1);
  const pupil = { memory, today: TODAY, retired: [] };
  const { words } = dealToday({ ...list, source: SOURCE }, [], pupil, random);
  return newSpellingBattle({ list: { id: 'week', name: 'Week' }, ...deckOf(words, random) }, 0, 1);
}

function reply(quiz, isRight) {
  const turn = turnOf(bellRound(quiz));
  if (turn.mistake) return withMove(quiz, { replies: [{ typed: 'copy', verdict: 'right' }] });
  const wrong = turn.question.gap?.choices.find(({ fills }) => fills !== turn.question.gap.hidden);
  return withMove(quiz, judge(turn, [isRight ? rightAnswer(turn) : (wrong?.fills ?? '')].flat()));
}

/** Answers whole bells. Each is a pattern such as `+-+`, in which `-` is a miss. */
function afterBells(first, ...patterns) {
  let quiz = first;
  for (const pattern of patterns) {
    for (const sign of pattern)
      quiz = sign === '+' ? reply(quiz, true) : reply(reply(quiz, false), true);
    quiz = withBellOver(quiz);
  }
  return quiz;
}

/** Each word asked, as its place in the deck and its step. */
const asked = ({ deck, words }) =>
  words.map(
    ({ spelling, questions }) =>
      `${deck.findIndex((word) => word.spelling === spelling)} ${questions[0].step}`,
  );

const answersTo = (quiz) => towersGame.answers({ record: { quiz } });

test('a day with one word due still gives a battle a deck of the list’s other words', () => {
  const memory = new Map();
  const log = (entry, result) =>
    addToMemory(
      memory,
      wordAnswer(entry, WEEK.language, {
        game: 'practice',
        list: SOURCE.id,
        step: 'write',
        result,
      }),
      TODAY,
    );
  for (const entry of WEEK.entries) log(entry, 'right');
  const missed = WEEK.entries.at(-1);
  log(missed, 'wrong');
  const dealt = (wantsFullRound) =>
    dealToday(
      { ...WEEK, source: SOURCE },
      [],
      { memory, today: TODAY, retired: [], wantsFullRound },
      seededRandom(1),
    ).words.map(({ spelling }) => spelling);
  expect(dealt(false)).toEqual([missed.spelling]);
  expect(dealt(true)).toContain(missed.spelling);
  expect(new Set(dealt(true)).size).toBe(Math.min(10, WEEK.entries.length));
  expect(dealt(true)).toHaveLength(Math.min(10, WEEK.entries.length));
});

describe('a bell', () => {
  test('asks a new word by its gap, and has it written when it comes round again', () => {
    const quiz = afterBells(deal().quiz, '+++', '+++', '+++');
    expect(asked(quiz).join()).toBe(
      '0 fill,1 fill,2 fill,3 fill,4 fill,0 write,1 write,2 write,3 write',
    );
    expect(quiz.prizes).toEqual(Array(3).fill(['pencil', 'eraser', 'plane']));
  });

  test('brings a missed word back in its own place, where it earns the same unit', () => {
    const quiz = afterBells(deal().quiz, '+-+', '-++');
    expect(asked(quiz).join()).toBe('0 fill,1 fill,2 fill,3 fill,1 fill,4 fill');
    expect(quiz.prizes).toEqual([
      ['pencil', 'plane'],
      ['eraser', 'plane'],
    ]);
  });

  test('has three words even if the list has one', () => {
    const quiz = afterBells(deal(listOf('el', 'σχολείο')).quiz, '+-+', '+++');
    expect(asked(quiz).join()).toBe('0 fill,0 fill,0 fill,0 write,0 write,0 write');
  });

  test('asks the longer words of a sentence, and not the sentence', () => {
    const { deck, sources } = deal(listOf('el', 'Το παιδί παίζει στην αυλή.')).quiz;
    expect(deck.map(({ spelling }) => spelling)).toEqual(['παιδί', 'παίζει']);
    expect(sources).toEqual([
      { listId: 'week', edition: 1, entries: [{ spelling: 'Το παιδί παίζει στην αυλή.' }] },
    ]);
  });

  test('counts in word memory, so that Practice and the next battle have the word written', () => {
    const quiz = afterBells(deal().quiz, '---', '+++');
    const memory = new Map();
    for (const answer of answersTo(quiz)) addToMemory(memory, answer, TODAY);
    const stepsOf = (words) =>
      words
        .find(({ spelling }) => spelling === quiz.words[0].spelling)
        .questions.map(({ step }) => step);
    expect(stepsOf(start(WEEK, memory, TODAY, seededRandom(1)).record.words)).toEqual(['write']);
    expect(stepsOf(deal(WEEK, memory).quiz.deck)).toEqual(['write']);
  });

  test('keeps what was answered when its list is corrected, and asks no old spelling again', () => {
    const missed = reply(deal(listOf('el', 'σχωλείο')).quiz, false);
    const corrected = withDeck(missed, deal(listOf('el', 'σχολείο')).quiz);
    expect(turnOf(bellRound(corrected))).toMatchObject({
      word: { spelling: 'σχολείο' },
      mistake: null,
    });
    expect(answersTo(corrected)[0]).toEqual(answersTo(missed)[0]);
    expect(turnOf(bellRound(withDeck(missed, missed))).mistake).not.toBeNull();
  });

  test('can be restored after any move, and its answers only grow', () =>
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }), (rights) => {
        let record = deal();
        for (const isRight of rights) {
          if (!turnOf(bellRound(record.quiz))) break;
          const before = answersTo(record.quiz);
          const next = { ...record, quiz: reply(record.quiz, isRight) };
          record = readRecord(JSON.parse(JSON.stringify(next)));
          expect(turnOf(bellRound(record.quiz))).toEqual(turnOf(bellRound(next.quiz)));
          expect(answersTo(record.quiz).slice(0, -1)).toEqual(before);
        }
      }),
      { numRuns: 10 },
    ));
});

describe('the field', () => {
  function holding(...kinds) {
    const world = firstWorldOf(deal());
    endBell(world, kinds);
    return world;
  }

  test('stands still at the start and after half a minute, and takes no spawn', () => {
    const order = { kind: 'plane', ...at(2, 18) };
    expect(spawn(firstWorldOf(deal()), 'player', order)).toEqual({ ok: false, error: 'ringing' });
    const world = holding();
    playOn(world, 3600, {}, [{ side: 'player', ...order }]);
    expect([world.tick, isRinging(world)]).toEqual([600, true]);
  });

  test('rings early for a tower that falls before its time', () => {
    const world = holding('plane');
    towerAt(world, 3, 6).hitPoints = 1;
    put(world, 'plane', 2, 18);
    runUntil(world);
    expect(world.tick).toBeLessThan(200);
    expect(isRinging(world)).toBe(true);
  });

  test('sends golden units first, with no cooldown, and never gives the opponent one', () => {
    const world = holding('pencil', 'pencil');
    const units = [2, 4, 6].map((x) => put(world, 'pencil', x, 18));
    expect(units.map(({ hitPoints }) => hitPoints)).toEqual([120, 120, 60]);
    expect(cooldownLeft(world, 'player', 'pencil')).toBe(80);
    endBell(world, ['pencil']);
    expect(cooldownLeft(world, 'player', 'pencil')).toBe(0);
    expect(put(world, 'pencil', 2, 14).hitPoints).toBe(60);
  });

  test('lets no hunter strike a golden unit as its prey', () => {
    const world = holding('pencil');
    const unit = put(world, 'pencil', 2, 18);
    put(world, 'eraser', 2, 14);
    const blows = blowsIn(runUntil(world)).filter(({ victim }) => victim === unit);
    expect(blows[0]).toMatchObject({ damage: 15, isOnPrey: false });
  });

  test('has a golden unit hit three times as hard', () => {
    const world = holding('eraser');
    const unit = put(world, 'eraser', 2, 18);
    expect(blowsIn(runUntil(world)).find(({ striker }) => striker === unit).damage).toBe(45);
  });
});

describe('a spelling battle', () => {
  test('has three or four bells whoever plays it, and replays to the same end', () =>
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(idle, casual), fc.nat(10), (game, player, tenths) => {
        const { record, world } = playSpellingBattle(game, player, accurate(tenths / 10));
        expect([9, 12]).toContain(record.quiz.words.length);
        expect(world.ending).not.toBeNull();
        expect(worldOf(readRecord(JSON.parse(JSON.stringify(record))))).toEqual(world);
      }),
      { numRuns: 3 },
    ));

  const { record } = stored;
  const { quiz } = record;
  test.each([
    [
      'claims a unit that no word earned',
      { prizes: quiz.prizes.map(() => ['pencil', 'eraser', 'plane']) },
    ],
    ['skips a bell', { prizes: quiz.prizes.slice(0, -1) }],
    ['has lost an answer', { moves: quiz.moves.slice(0, -1) }],
    ['has an answer too many', { moves: [...quiz.moves, quiz.moves[0]] }],
  ])('is refused if it %s', (_, damage) => {
    expect(readRecord({ ...record, quiz: { ...quiz, ...damage } })).toBeNull();
  });

  test.each([
    ['won', 12, 3],
    ['won', 11, 2],
    ['won', 9, 2],
    ['won', 8, 1],
    ['lost', 12, 0],
  ])('that is %s with %i words of 12 earns %i stars', (result, earned, stars) => {
    const bells = { answered: 4, earned, held: [] };
    expect(starsOf({ ...firstWorldOf(record), bells, ending: { result } })).toBe(stars);
  });

  const played = (result, list, stars = 0) => ({ outcome: { result }, summary: { list, stars } });

  test('keeps the best stars of each list', () => {
    const games = [played('won', 'a', 1), played('won', 'a', 2), played('won', 'b', 3)];
    expect(['a', 'b', 'c'].map((list) => starsOfList(games, list))).toEqual([2, 3, 0]);
  });

  test('eases with each loss, until a win', () => {
    const [won, lost] = [played('won'), played('lost')];
    const histories = [[], [lost], [lost, lost, won], [lost, lost, lost], [won, lost]];
    expect(
      histories.map((games) => newSpellingBattle(quiz, lossesInARow(games), 1).opponent.skill),
    ).toEqual([70, 30, 0, 0, 70]);
  });
});
