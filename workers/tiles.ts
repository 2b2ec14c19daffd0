import { expose } from 'comlink';
import { seededRandom } from '@/core/lib/random';
import { engineOf, type WordSource } from '@/games/tiles/ai/wordSource';
import { EXPERT_MS } from '@/games/tiles/ai/engine';
import type { Level, Opponent } from '@/games/tiles/rules/record';
import type { Position, Turn } from '@/games/tiles/rules/turns';

const api = {
  /** Builds the index now, and not on the player's first word. */
  open(source: WordSource) {
    const { lexicon } = engineOf(source);
    return { size: lexicon.size, twoLetterWords: lexicon.twoLetterWords() };
  },
  unknown: (source: WordSource, words: readonly string[]) =>
    words.filter((word) => !engineOf(source).lexicon.has(word)),
  choose(source: WordSource, position: Position, level: Level, seed: number) {
    const engine = engineOf(source);
    const deadline = performance.now() + EXPERT_MS;
    const shouldStop = (): boolean => performance.now() >= deadline;
    return engine.choose(position, level, seededRandom(seed), shouldStop).move;
  },
  hint: (source: WordSource, position: Position, opponent: Opponent) =>
    engineOf(source).hint(position, opponent),
  review: (source: WordSource, turn: Turn) => engineOf(source).review(turn),
};

export type TilesApi = typeof api;

expose(api);
