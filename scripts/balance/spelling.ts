import { range } from '@/core/lib/numbers';
import { pick, seededRandom, type Random } from '@/core/lib/random';
import { createExaminer } from '@/core/questions/examiner';
import type { AskedEntry } from '@/core/questions/question';
import { turnOf } from '@/core/questions/round';
import { atHumanPace, diceFor } from '@/games/towers/ai/commander';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { GUARD } from '@/games/towers/ai/skill';
import { endBell, isRinging } from '@/games/towers/rules/bells';
import { bellRound, withBellOver, withMove, type Quiz } from '@/games/towers/rules/quiz';
import {
  extendRecord,
  firstWorldOf,
  newSpellingBattle,
  type TowersRecord,
} from '@/games/towers/rules/record';
import { GAME_TICKS, secondsPlayed, type World } from '@/games/towers/rules/world';
import { casual, isWon, median, percentOf, PLAYERS_SPOTS, skilled, type Contestant } from './games';
import { check, percent, printTable } from './report';

/** Says whether a word is written rightly. `isBack` tells that it was missed at the bell before. */
type Speller = (random: Random, isBack: boolean) => boolean;

export const accurate =
  (share: number): Speller =>
  (random) =>
    random() < share;

/** This is the worst case of a pupil who mends each miss, since it misses every word at first. */
const mender: Speller = (_, isBack) => isBack;

/** Taps any icon and any spot about once a second, whether that kind is ready or not. */
const randomTapper: Contestant = (seed) =>
  atHumanPace((world, side) => {
    const dice = diceFor(seed, world.tick);
    if (dice() < 0.5) return undefined;
    return { kind: pick(dice, world.hands[side]), ...pick(dice, PLAYERS_SPOTS) };
  });

const LIST = { id: 'balance', name: 'Balance' };
const ENTRIES = 'one two three four five six seven eight nine ten eleven twelve'
  .split(' ')
  .map((spelling) => ({ spelling }));
const examiner = createExaminer({ entries: ENTRIES, language: 'en' }, { id: LIST.id });
const DECK = ENTRIES.map((entry) => examiner.asked(entry));

/** Answers the bell that is ringing, and copies each missed word. */
function answerBell(first: Quiz, speller: Speller, random: Random): Quiz {
  let quiz = first;
  const wasAsked = ({ spelling }: AskedEntry): boolean =>
    first.words.some((word) => word.spelling === spelling);
  for (let turn; (turn = turnOf(bellRound(quiz)));) {
    const isRight = !!turn.mistake || speller(random, wasAsked(turn.word));
    const typed = isRight ? turn.word.spelling : '';
    quiz = withMove(quiz, { replies: [{ typed, verdict: isRight ? 'right' : 'wrong' }] });
  }
  return withBellOver(quiz);
}

/** Plays one numbered battle to its end. The player opens it with a random spawn. */
export function playSpellingBattle(
  game: number,
  player: Contestant,
  speller: Speller,
  losses = 0,
): { record: TowersRecord; world: World } {
  const random = seededRandom(game);
  let record = newSpellingBattle({ list: LIST, deck: DECK, sources: [] }, losses, game);
  const world = firstWorldOf(record);
  const commanders = { player: player(~game), opponent: opponentOf(record) };
  const opening = { kind: pick(random, record.hands.player), ...pick(random, PLAYERS_SPOTS) };
  while (record.quiz && isRinging(world)) {
    const quiz = answerBell(record.quiz, speller, random);
    endBell(world, quiz.prizes.at(-1) ?? []);
    const taps = world.tick === 0 ? [{ ...opening, side: 'player' as const }] : [];
    record = extendRecord({ ...record, quiz }, world, playOn(world, GAME_TICKS, commanders, taps));
  }
  return { record, world };
}

const TENTHS = [0, 3, 5, 7, 9, 10];

/** The percentages of battles that one kind of player wins. */
interface Column {
  /** The key is how many words in ten are right. */
  readonly byTenths: ReadonlyMap<number, number>;
  readonly mending: number;
  /** A weak speller wins these after one loss, and after two. */
  readonly eased: readonly number[];
}

export function reportSpelling(games: number): void {
  const all: World[] = [];
  function wins(player: Contestant, speller: Speller, losses = 0): number {
    const worlds = range(games).map(
      (game) => playSpellingBattle(game, player, speller, losses).world,
    );
    all.push(...worlds);
    return percentOf(worlds, isWon);
  }

  const measure = (player: Contestant): Column => ({
    byTenths: new Map(TENTHS.map((tenths) => [tenths, wins(player, accurate(tenths / 10))])),
    mending: wins(player, mender),
    eased: [1, 2].map((losses) => wins(player, accurate(0.3), losses)),
  });
  const [tapper, middling] = [measure(randomTapper), measure(casual)];
  const columns = [tapper, middling, measure(skilled(GUARD))];
  const row = (name: string, cell: (column: Column) => number | undefined): string[] => [
    name,
    ...columns.map((column) => percent(cell(column) ?? NaN)),
  ];
  printTable(
    ['Pupil', 'Taps at random', 'Middling', 'Guard'],
    [
      ...TENTHS.map((tenths) =>
        row(`${tenths} in 10 right`, ({ byTenths }) => byTenths.get(tenths)),
      ),
      row('Misses each word, and mends it', ({ mending }) => mending),
      row('3 in 10, after one loss', ({ eased }) => eased[0]),
      row('3 in 10, after two losses', ({ eased }) => eased[1]),
    ],
  );
  const withFour = percentOf(all, ({ bells }) => bells?.answered === 4);
  console.log(
    `The median battle lasts ${median(all.map(secondsPlayed))} s, and ${percent(withFour)} have four bells.\n`,
  );

  check(
    'a middling player with nine words in ten wins at least 80 %',
    (middling.byTenths.get(9) ?? NaN) >= 80,
  );
  check('one with three in ten wins at most 35 %', (middling.byTenths.get(3) ?? NaN) <= 35);
  check(
    'more accuracy never wins less',
    columns.every(({ byTenths }) =>
      [...byTenths.values()].every((rate, index, rates) => rate >= (rates[index - 1] ?? 0)),
    ),
  );
  check('a middling player who mends each miss wins at least half', middling.mending >= 50);
  check(
    'a child who taps at random and spells well wins at least half',
    (tapper.byTenths.get(9) ?? NaN) >= 50,
  );
  check(
    'after two losses, any player with three in ten wins at least half',
    columns.every(({ eased }) => (eased[1] ?? NaN) >= 50),
  );
  check(
    'every battle has three or four bells',
    all.every(({ bells }) => bells?.answered === 3 || bells?.answered === 4),
  );
}
