import type { Component } from 'vue';
import type { Summary } from './savedGame';

export interface StatisticsCategory {
  /** An outcome's `category`. */
  readonly id: string;
  readonly label: string;
  /** Nobody wins or loses this way of playing, so only its games and figures are shown. */
  readonly hasNoWinner?: boolean;
}

/** All that the shell knows of a game. Keep it light: every card is part of the first load. */
export interface GameCard {
  /** The game's route, and its name in storage. */
  readonly id: string;
  /** Its place on the home screen. */
  readonly order: number;
  readonly picture: Component;
  /** By path below the game's route; `''` is the game itself. */
  readonly screens: Readonly<Record<string, () => Promise<Component>>>;
  title(): string;
  /** One line about an unfinished game, such as "16 – 11, your turn". */
  describe(summary: Summary): string;
  categories(): StatisticsCategory[];
  /** What an outcome's `figure` counts, such as "Tries". */
  figureLabel(): string;
}
