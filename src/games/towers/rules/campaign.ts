import { clamp } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { BATTLE } from './battle';
import { FIRST_HAND, HAND_SIZE, KINDS, type Hand, type Kind } from './kinds';
import { STAGES, type Stage } from './stages';
import { MOST_STARS } from './ending';
import type { Terms } from './terms';

/** This is the part of a stored game from which progress is read. */
interface Played {
  readonly outcome: { readonly result: string } | null;
  readonly summary: Readonly<Record<string, unknown>>;
}

export interface Page {
  readonly stage: Stage;
  /** The stage's best win earned this many stars. It is 0 until the stage is won. */
  readonly stars: number;
  readonly isOpen: boolean;
}

export interface Campaign {
  readonly pages: readonly Page[];
  /** The first stage that is not yet won. */
  readonly next: Stage | undefined;
  /** The player may take these kinds into a Battle. */
  readonly kinds: readonly Kind[];
}

/** The kind that a stage lends, and that winning it wins. */
export const prizeOf = ({ twist }: Pick<Terms, 'twist'>): Kind | undefined =>
  twist?.type === 'newKind' ? twist.kind : undefined;

export const KINDS_AS_WON: readonly Kind[] = [
  ...FIRST_HAND,
  ...STAGES.flatMap((stage) => prizeOf(stage) ?? []),
];

/** A stage with one threat, in which the player is shown the answer to it. */
export const isLesson = ({ twist }: Pick<Terms, 'twist'>): boolean => twist?.type === 'onlyOne';

/** The kind whose job a stage is about: the one that it lends, or the answer to its one threat. */
export function subjectOf({ twist }: Pick<Terms, 'twist'>): Kind | undefined {
  if (twist?.type !== 'onlyOne') return prizeOf({ twist });
  return FIRST_HAND.find((kind) => BATTLE.kinds[kind].prey === twist.kind);
}

/** Reads the stars of a game that was won. */
const starsIn = (summary: Played['summary']): number =>
  clamp(Math.trunc(Number(summary.stars)) || 1, 1, MOST_STARS);

const isWon = ({ outcome }: Played): boolean => outcome?.result === 'won';

/** Finds the most stars that any of a player's spelling battles has earned for a list. */
export const starsOfList = (games: readonly Played[], listId: string): number =>
  Math.max(
    0,
    ...games
      .filter((game) => isWon(game) && game.summary.list === listId)
      .map(({ summary }) => starsIn(summary)),
  );

/** Counts the games since the player's last win. `games` are finished ones, the latest first. */
export const lossesInARow = (games: readonly Played[]): number =>
  games.some(isWon) ? games.findIndex(isWon) : games.length;

/** How far one player has got, from their stored games of Towers in any order. */
export function campaignOf(games: readonly Played[]): Campaign {
  const best = new Map<unknown, number>();
  for (const { summary } of games.filter(isWon)) {
    best.set(summary.stage, Math.max(starsIn(summary), best.get(summary.stage) ?? 0));
  }
  const furthest = STAGES.findLastIndex(({ id }) => best.has(id));
  const prizes = STAGES.filter(({ id }) => best.has(id)).flatMap((stage) => prizeOf(stage) ?? []);
  return {
    pages: STAGES.map((stage, index) => ({
      stage,
      stars: best.get(stage.id) ?? 0,
      isOpen: index <= furthest + 1,
    })),
    next: STAGES.find(({ id }) => !best.has(id)),
    kinds: [...FIRST_HAND, ...prizes],
  };
}

type Handicap = 'tougherTowers' | 'redDown';

/** Every way in which a stage favours the opponent, to be shown before it. */
export function handicapsOf({ towerHitPoints, twist }: Omit<Terms, 'rulesVersion'>): Handicap[] {
  const { player, opponent } = towerHitPoints;
  const handicaps: Handicap[] = [];
  if (opponent.red > player.red || opponent.green > player.green) handicaps.push('tougherTowers');
  if (twist?.type === 'redDown' && twist.side === 'player') handicaps.push('redDown');
  return handicaps;
}

/** The computer's hand in a free Battle, from the same kinds that the player may pick. */
export function dealHand(kinds: readonly Kind[], seed: number): Hand {
  const dealt = sample(seededRandom(seed), kinds, HAND_SIZE);
  return KINDS.filter((kind) => dealt.includes(kind));
}
