import { grouped } from '@/core/lib/grouped';
import { colOf, rowOf } from '@/core/lib/grid';
import { pick, type Random } from '@/core/lib/random';
import { LAYOUT, SIZE, unseenTiles, type Placement } from '../rules/board';
import type { Level, Move, Opponent } from '../rules/record';
import {
  BLANK,
  RACK_SIZE,
  TILE_SETS,
  tileOf,
  without,
  type TileLanguage,
  type TileSet,
} from '../rules/tileSet';
import type { Position, Turn } from '../rules/turns';
import { solveEndgame } from './endgame';
import type { Play } from './generator';
import { Lexicon, NO_WORD, Rank } from './lexicon';
import { exchangeOf, Playout } from './playout';
import { rudeWords } from './rudeWords';
import { cellOf, Setting, STRIDE } from './searchBoard';
import { simulate } from './simulation';
import { SUBRACKS } from './subracks';
import { subrackOf, tilesAt, toText, toTiles } from './tiles';
import { Appraiser, TERMS_PER_POINT } from './worths';
import el from './worths/el.terms.json';
import en from './worths/en.terms.json';

/** How long `expert` may think in the app. */
export const EXPERT_MS = 1500;
const REVIEWED_MOVES = 5;
/** One word may fill the ranking with this many placings, as on an empty board. */
const PLACINGS = 8;
const EASY = { longestWord: 5, mostPoints: 14 };
const NO_WORTHS = new Float64Array(SUBRACKS);

export interface RatedMove {
  readonly move: Move;
  readonly points: number;
  /** The tiles that stay on the rack. */
  readonly kept: string;
  /** The points, and the worth of those tiles. */
  readonly equity: number;
}

const isPlain = (opponent: Opponent): boolean => opponent === 'easy' || opponent === 'medium';

function placementOf({ square, word, blanks }: Play, lexicon: Lexicon, board: string): Placement {
  const letters = Array.from(lexicon.spell(word), (letter, place) => {
    const isOldBlank = tileOf(board.charAt(cellOf(square + place))) === BLANK;
    return isOldBlank || blanks & (1 << place) ? letter.toLowerCase() : letter;
  });
  return {
    row: rowOf(SIZE, cellOf(square)),
    col: colOf(SIZE, cellOf(square)),
    dir: square < SIZE * STRIDE ? 'across' : 'down',
    word: letters.join(''),
  };
}

/** Answers questions about positions. A position holds neither the other rack nor the bag's order. */
export class Engine {
  readonly lexicon: Lexicon;
  private readonly set: TileSet;
  private readonly appraiser: Appraiser;
  private readonly settings: Setting[];

  /** `dictionary` is in the encoding of `encodeDictionary`, and `everyday` in board form. */
  constructor(
    language: TileLanguage,
    dictionary: Uint8Array,
    everyday: readonly string[],
    layout = LAYOUT,
  ) {
    const set = (this.set = TILE_SETS[language]);
    const lexicon = (this.lexicon = new Lexicon(dictionary, set.letters));
    for (const word of everyday) lexicon.setRank(word, Rank.everyday);
    for (const pattern of rudeWords(language)) lexicon.setRank(pattern, Rank.any);
    const terms = Float64Array.from({ el, en }[language], (term) => term / TERMS_PER_POINT);
    this.appraiser = new Appraiser(set, terms);
    this.settings = Object.values(Rank).map((rank) => new Setting(set, layout, lexicon, rank));
  }

  /** An empty board, with no tiles dealt. */
  emptyGame(appraiser = this.appraiser): Playout {
    return new Playout(this.settings[Rank.polite]!, appraiser);
  }

  /** Every move that lays tiles, with the most points first. */
  legalMoves(position: Position, vocabulary: number = Rank.any): RatedMove[] {
    const plays = this.gameAt(position, vocabulary).placements(Infinity, NO_WORTHS);
    return plays.map((play) => this.rated(position, play));
  }

  /** The best move that a player at this opponent's level could be expected to know. */
  hint(position: Position, opponent: Opponent): Move {
    const plain = isPlain(opponent) ? this.gameAt(position, Rank.everyday).placements(1) : [];
    return this.rated(position, plain[0] ?? this.gameAt(position, Rank.polite).best(1)[0]!).move;
  }

  /** The move that was played, and the best words as `strong` ranks them, each in its best place. */
  review({ before, move, laid, score }: Turn): { played: RatedMove; best: RatedMove[] } {
    const game = this.gameAt(before, Rank.polite);
    const rated = game.best(PLACINGS * REVIEWED_MOVES).map((play) => this.rated(before, play));
    const best = grouped(rated, ({ move, kept }) =>
      'word' in move ? move.word.toUpperCase() : kept,
    )
      .slice(0, REVIEWED_MOVES)
      .map(([first]) => first);
    const used = 'exchange' in move ? move.exchange : Array.from(laid.values(), tileOf);
    const kept = toTiles(this.set, without(before.rack, used) ?? '');
    const points = score?.points ?? 0;
    const equity = points + game.worths()[subrackOf(game.rack, kept)]!;
    return { played: { move, points, kept: toText(this.set, kept), equity }, best };
  }

  choose(position: Position, level: Level, random: Random, shouldStop: () => boolean): RatedMove {
    const game = this.gameAt(position, isPlain(level) ? Rank.everyday : Rank.polite);
    const players: Record<Level, () => Play> = {
      easy: () => this.modestPlay(game, random),
      medium: () => game.best(1)[0]!,
      strong: () => game.best(1)[0]!,
      expert: () =>
        game.bag.length > 0 ? simulate(game, random, shouldStop) : solveEndgame(game, shouldStop),
    };
    return this.rated(position, players[level]());
  }

  private modestPlay(game: Playout, random: Random): Play {
    const plays = game
      .placements(Infinity, NO_WORTHS)
      .filter(({ word }) => this.lexicon.spell(word).length <= EASY.longestWord);
    const modest = plays.filter(({ points }) => points <= EASY.mostPoints);
    if (modest.length > 0) return pick(random, modest.slice(0, Math.ceil(modest.length / 2)));
    const used = game.bag.length >= RACK_SIZE ? SUBRACKS - 1 : 0;
    return plays.at(-1) ?? exchangeOf(used, 0);
  }

  private gameAt({ board, rack, scores, idle }: Position, vocabulary: number): Playout {
    const game = new Playout(this.settings[vocabulary]!, this.appraiser, board);
    game.rack = toTiles(this.set, rack);
    game.hide(toTiles(this.set, unseenTiles(this.set, board, rack) ?? ''));
    [game.score, game.otherScore] = scores;
    game.idle = idle;
    return game;
  }

  private rated({ board, rack }: Position, play: Play): RatedMove {
    const textOf = (subrack: number): string =>
      toText(this.set, tilesAt(toTiles(this.set, rack), subrack));
    const idle: Move = play.used ? { exchange: textOf(play.used) } : { pass: true };
    return {
      move: play.word === NO_WORD ? idle : placementOf(play, this.lexicon, board),
      points: play.points,
      kept: textOf(~play.used),
      equity: play.equity,
    };
  }
}
