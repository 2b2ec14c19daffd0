import type { Component, InjectionKey } from 'vue';
import type { Summary } from '@/core/lib/game';
import type { SavedGame } from './savedGame';

export interface StatisticsCategory {
  /** An outcome's `category`. */
  readonly id: string;
  readonly label: string;
  /** Nobody wins or loses this way of playing, so only its games and figures are shown. */
  readonly hasNoWinner?: boolean;
  /** Two people share the device. These name the side that an outcome is for, and the other. */
  readonly sides?: readonly [string, string];
}

interface GameLink {
  readonly label: string;
  /** It is opened with `?game=`. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string>>;
}

/**
 * Where another screen has room for a game's own component:
 * - `homeLead` opens home, and takes the place of the game's tile and of its "Continue";
 * - `tileMark` is a small link on the corner of the game's tile;
 * - `statistics` opens the statistics.
 */
export type PanelPlace = 'homeLead' | 'tileMark' | 'statistics';

/** All that the shell knows of a game. Keep it light: every card is part of the first load. */
export interface GameCard {
  /** Its folder, its route, and its name in storage. */
  readonly id: string;
  /** Its place on home, on a list's screen and among the home-screen shortcuts. */
  readonly order: number;
  readonly picture: Component;
  /** The key is a path below the game's route, and `''` is the game itself. */
  readonly screens: Readonly<Record<string, () => Promise<Component>>>;
  readonly panels?: Partial<Record<PanelPlace, () => Promise<Component>>>;
  /**
   * It takes `?list=`. Homework leads to the `homework` card, a `game` starts on the current list, and
   * a card with `mode` plays a list in only one of its ways.
   */
  readonly listUse?: 'homework' | 'game' | 'mode';
  title(): string;
  /** One line about an unfinished game, such as "16 – 11, your turn". */
  describe(summary: Summary): string;
  /** One line about a finished game, where its result and its category say too little. */
  describeEnd?(summary: Summary, figure: number): string;
  /** What My games offers beside a game of this kind, such as its review. */
  linksFor?(saved: SavedGame): GameLink[];
  categories(): StatisticsCategory[];
  /** What an outcome's `figure` counts, such as "Tries". */
  figureLabel(): string;
}

/** Every card, in order, for the screens below the shell. */
export const GAME_CARDS: InjectionKey<readonly GameCard[]> = Symbol();
