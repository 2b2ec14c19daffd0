import type { Component, InjectionKey } from 'vue';
import type { Summary } from '@/lib/game';

export interface StatisticsCategory {
  /** An outcome's `category`. */
  readonly id: string;
  readonly label: string;
  /** Nobody wins or loses this way of playing, so only its games and figures are shown. */
  readonly hasNoWinner?: boolean;
  /** Two people share the device. These name the side that an outcome is for, and the other. */
  readonly sides?: readonly [string, string];
}

/** All that the shell knows of a game. Keep it light: every card is part of the first load. */
export interface GameCard {
  /** Its folder, its route, and its name in storage. */
  readonly id: string;
  /** Its place on home, on a list's screen and among the home-screen shortcuts. */
  readonly order: number;
  readonly picture: Component;
  /** By path below the game's route; `''` is the game itself. */
  readonly screens: Readonly<Record<string, () => Promise<Component>>>;
  /** It takes `?list=`, so every list's screen offers it. */
  readonly playsLists?: boolean;
  title(): string;
  /** One line about an unfinished game, such as "16 – 11, your turn". */
  describe(summary: Summary): string;
  categories(): StatisticsCategory[];
  /** What an outcome's `figure` counts, such as "Tries". */
  figureLabel(): string;
}

/** Every card, in order, for the screens below the shell. */
export const GAME_CARDS: InjectionKey<readonly GameCard[]> = Symbol();
