import fc from 'fast-check';
import { expect, test } from 'vitest';
import { practiceGame } from '@/games/practice/game';
import { mistakesRound } from '@/games/practice/rules/record';
import { breaksRule, turnOf } from '@/core/questions/round';
import { validateRecord } from '@/core/lib/game';
import { range, sum } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import { mark } from '@/core/marking/marking';
import { agendaOf, recall, standingOf } from '@/core/memory/standing';
import { trickyWords } from '@/core/memory/tricky';
import { progressOf as countsOf } from '@/core/memory/progress';
import current from '../../fixtures/practice/round-v2.json';
import stored from '../../fixtures/practice/round-v1.json';
import { answered, listOf, playRound, rightAnswer, start, WEEK } from './support';

const progressOf = (...given) => countsOf(agendaOf(...given));
const spellingsOf = ({ record }) => record.words.map(({ spelling }) => spelling).sort();
const logOf = (played) =>
  practiceGame.answers(played).map(({ step, result }) => `${step} ${result}`);

test('a round has what is due, then five new words at most, and ten in all', () => {
  const [memory, random] = [new Map(), seededRandom(1)];
  const round = (day) => playRound(start(WEEK, memory, day, random), memory, day);
  const first = spellingsOf(round(1));
  expect(first).toEqual(
    WEEK.entries
      .slice(0, 5)
      .map(({ spelling }) => spelling)
      .sort(),
  );
  const second = round(2);
  expect(spellingsOf(second)).toHaveLength(10);
  const onlyWritten = second.record.words.filter(({ questions }) => questions.length === 1);
  expect(onlyWritten.map(({ spelling }) => spelling).sort()).toEqual(first);
  expect(spellingsOf(round(2))).toHaveLength(5);
  expect(progressOf(WEEK, memory, 2)).toEqual({
    total: 15,
    known: 5,
    learning: 10,
    due: 0,
    fresh: 0,
  });
  expect(spellingsOf(round(2))).toHaveLength(10);
});

test('a mistake is copied rightly once, and its word returns after the others', () => {
  const list = listOf('en', 'cat', 'dog');
  let played = start(list, new Map(), 1, seededRandom(1));
  const [first, second] = played.record.words.map(({ spelling }) => spelling);
  for (const move of ['', '', 'cog']) played = answered(played, move).value;
  expect(answered(played, 'cog').error).toBe('miscopied');
  for (const move of [first, second, first]) played = answered(played, move).value;
  expect(logOf(played).slice(2)).toEqual([
    'write wrong',
    'copy right',
    'write right',
    'write right',
  ]);
  expect(practiceGame.answers(played)[2]).toMatchObject({ subject: `en/${first}`, typed: 'cog' });
  expect(practiceGame.outcome(played).figure).toBe(1);
  expect(mistakesRound(played.record, played.state, 1).words).toMatchObject([
    { spelling: first, questions: [{ step: 'write' }] },
  ]);
});

/** Each word has a half-life in days, which grows when it is written from memory. */
function forgetfulPupil(random, isWeak) {
  const traces = new Map();
  return (day) => (turn) => {
    const { spelling } = turn.word;
    const trace = traces.get(spelling) ?? { seen: day, halfLife: isWeak(spelling) ? 0.7 : 12 };
    const isAsked = turn.mistake === null && turn.question.step === 'write';
    const recalls = random() < 0.5 ** ((day - trace.seen) / trace.halfLife);
    const growth = isAsked && day > trace.seen ? (recalls ? 4 : 2.5) : 1;
    traces.set(spelling, { seen: day, halfLife: trace.halfLife * growth });
    return isAsked && !recalls ? `${spelling}ν` : rightAnswer(turn);
  };
}

test('over two weeks a pupil who forgets is asked weak words more often, and ends knowing all', () => {
  const weak = ['χειμώνας', 'γειτονιά', 'ευχαριστώ', 'ώμος', 'οικογένεια'];
  const pupils = range(20).map((seed) => {
    const [memory, random, asked] = [new Map(), seededRandom(seed), []];
    const pupil = forgetfulPupil(random, (spelling) => weak.includes(spelling));
    const knownByDay = range(14).map((day) => {
      const hasWork = ({ due, fresh }) => due + fresh > 0;
      while (hasWork(progressOf(WEEK, memory, day)))
        asked.push(
          ...spellingsOf(playRound(start(WEEK, memory, day, random), memory, day, pupil(day))),
        );
      return progressOf(WEEK, memory, day).known;
    });
    const ofWeak = asked.filter((spelling) => weak.includes(spelling)).length;
    return { ratio: ofWeak / 5 / ((asked.length - ofWeak) / 10), knownByDay };
  });
  expect(Math.min(...pupils.map(({ ratio }) => ratio))).toBeGreaterThan(1);
  expect(sum(pupils.map(({ ratio }) => ratio)) / pupils.length).toBeGreaterThan(1.4);
  expect(pupils.filter(({ knownByDay }) => !knownByDay.includes(15))).toEqual([]);
  // A pupil who forgets may still slip on the very last day.
  const atTheEnd = pupils.map(({ knownByDay }) => knownByDay.at(-1));
  expect(sum(atTheEnd)).toBeGreaterThanOrEqual(15 * pupils.length - 2);
});

test('one who only taps choices, and copies what is shown, never gets a word to known', () => {
  const [memory, random] = [new Map(), seededRandom(1)];
  const tapper = (turn) =>
    turn.mistake === null && turn.question.step === 'write' ? '' : rightAnswer(turn);
  for (const day of range(14)) {
    playRound(start(WEEK, memory, day, random), memory, day, tapper);
    expect(progressOf(WEEK, memory, day).known).toBe(0);
  }
  expect(progressOf(WEEK, memory, 14).learning).toBeGreaterThanOrEqual(10);
});

test('a round resumes at any question, and its log only grows', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(30), (seed, cut) => {
      const random = seededRandom(seed);
      const careless = (turn) =>
        turn.mistake === null && turn.question.step === 'write' && random() < 0.4
          ? 'λ'
          : rightAnswer(turn);
      const whole = playRound(start(WEEK, new Map(), 1, random), new Map(), 1, careless);
      const moves = whole.record.moves.slice(0, cut);
      const resumed = validateRecord(
        practiceGame,
        JSON.parse(JSON.stringify({ ...whole.record, moves })),
      );
      expect(practiceGame.answers(resumed)).toEqual(practiceGame.answers(whole).slice(0, cut));
    }),
    { numRuns: 15 },
  );
});

test('version 1 of the record opens, and one with an answer that was never offered does not', () => {
  const played = validateRecord(practiceGame, stored);
  expect(logOf(played)).toEqual(['meet shown', 'write right', 'choose right', 'fill wrong']);
  expect(turnOf(played.state)).toMatchObject({
    word: { spelling: 'die Katze' },
    mistake: { replies: [{ typed: 'der' }] },
  });
  expect(validateRecord(practiceGame, { ...stored, moves: ['', 'Hund', 'die Maus'] })).toBeNull();
});

test('a round of version 1 keeps the verdicts that it was given, though the marking is kinder now', () => {
  const words = ['colour/color', 'take care of sb/sth'].map((spelling) => ({
    spelling,
    toldBy: 'ear',
    questions: [{ step: 'write' }],
  }));
  const conventions = { ...stored.conventions, language: 'en' };
  const moves = ['color', 'colour', 'take care of', 'take care of sb/sth'];
  expect(logOf(validateRecord(practiceGame, { ...stored, conventions, words, moves }))).toEqual([
    'write wrong',
    'copy right',
    'write wrong',
    'copy right',
  ]);
});

test('version 2 of the record opens', () => {
  expect(
    practiceGame
      .answers(validateRecord(practiceGame, current))
      .map(({ part = 0, result }) => `${part} ${result}`),
  ).toEqual(['0 right', '1 wrong', '2 right']);
});

const standings = (list, memory) =>
  list.entries.map((entry) => standingOf(recall(entry, list, memory)));
const isWriting = ({ mistake, question }) => !mistake && question.step === 'write';

test('a verb is known only when all its forms are, and with no meaning its first is given', () => {
  const list = listOf('en', 'go, went, gone = πηγαίνω', 'see, saw, seen');
  const [memory, random] = [new Map(), seededRandom(1)];
  const forgetsGone = (turn) =>
    isWriting(turn) && turn.word.clue ? ['go', 'went', 'goed'] : rightAnswer(turn);
  const first = start(list, memory, 1, random);
  expect(first.record.words.map(({ questions }) => questions.at(-1).parts).sort()).toEqual([
    [0, 1, 2],
    [1, 2],
  ]);
  for (const day of [1, 2]) playRound(start(list, memory, day, random), memory, day, forgetsGone);
  expect(standings(list, memory)).toEqual(['learning', 'known']);
  expect(standings({ ...list, settings: { ignoresForms: true } }, memory)).toEqual([
    'known',
    'new',
  ]);
  for (const day of [3, 4]) playRound(start(list, memory, day, random), memory, day);
  expect(standings(list, memory)).toEqual(['known', 'known']);
});

test('der See and die See have a memory each, and a list that asks both ways wants both', () => {
  const [lake, sea] = [listOf('de', 'der See = λίμνη'), listOf('de', 'die See = θάλασσα')];
  const memory = new Map();
  for (const day of [1, 2]) playRound(start(lake, memory, day, seededRandom(1)), memory, day);
  const bothWays = { ...lake, settings: { direction: 'both' } };
  expect(
    [lake, sea, listOf('de', 'See'), bothWays].flatMap((list) => standings(list, memory)),
  ).toEqual(['known', 'new', 'known', 'learning']);
  for (const day of [3, 4]) playRound(start(bothWays, memory, day, seededRandom(1)), memory, day);
  expect(standings(bothWays, memory)).toEqual(['known']);
});

test('a misspelt word of a dictation joins the tricky words with its sentence', () => {
  const memory = new Map();
  const round = start(listOf('el', 'Όταν βρέχει, μένουμε στο σπίτι.'), memory, 1, seededRandom(1));
  const played = playRound(round, memory, 1, (turn) =>
    isWriting(turn) ? 'Όταν βρέχι, μένουμε στο σπίτι.' : rightAnswer(turn),
  );
  expect(played.record.moves).toHaveLength(3);
  expect(trickyWords(memory, 'el')).toContainEqual({
    entry: 'βρέχει\tΌταν ___, μένουμε στο σπίτι.',
    list: 'week',
  });
});

test('the rule opens a list’s first round only, and stands under a mistake in its letters', () => {
  const list = {
    ...listOf('el', 'απλώνω', 'διορθώνω', 'πληρώνω'),
    settings: { rule: '-ώνω με ω' },
  };
  const memory = new Map();
  const { record } = playRound(start(list, memory, 1, seededRandom(1)), memory, 1);
  expect([record.rule, start(list, memory, 2, seededRandom(1)).record.rule]).toEqual([
    '-ώνω με ω',
    undefined,
  ]);
  const word = record.words.find(({ spelling }) => spelling === 'πληρώνω');
  const breaks = (typed) => breaksRule(word, mark(typed, word.spelling, word.conventions));
  expect(['πληρόνω', 'πληρώνο', 'πλιρώνω', 'πληρωνω'].map(breaks)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
