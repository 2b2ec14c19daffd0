/*
 * With the bag empty both racks are known. Every line is searched to the end of the game, by
 * alpha-beta over each side's best few plays. That few doubles with each pass, and halves with each
 * turn down a line, until time is up or no play was left out.
 */

import { IDLE_LIMIT } from '../rules/turns';
import type { Play } from './generator';
import { NO_WORD } from './lexicon';
import { exchangeOf, type Playout } from './playout';

const PASS = exchangeOf(0, 0);
/** The first turn looks at this many times more plays than the second. */
const ROOT_BREADTH = 8;

const isSame = (a: Play, b: Play): boolean =>
  a.square === b.square && a.word === b.word && a.blanks === b.blanks;

class EndgameSearch {
  /** The game at each depth of the line in hand. */
  private readonly line: Playout[];
  private isComplete = false;
  private isStopped = false;

  constructor(
    private readonly start: Playout,
    private readonly shouldStop: () => boolean,
  ) {
    this.line = [start];
  }

  run(): Play {
    let best = this.start.best(1)[0]!;
    for (let width = 1; !this.isComplete; width *= 2) {
      this.isComplete = true;
      // The last pass's choice goes first, so a pass that is cut short can only improve on it.
      const first = best;
      const others = this.plays(this.start, ROOT_BREADTH * width);
      let alpha = -Infinity;
      for (const play of [first, ...others.filter((other) => !isSame(other, first))]) {
        const lead = this.leadAfter(play, 0, width, alpha, Infinity);
        if (this.isStopped) return best;
        if (lead > alpha) [alpha, best] = [lead, play];
      }
    }
    return best;
  }

  private plays(game: Playout, width: number): Play[] {
    const plays = game.placements(width);
    if (plays.length === width) this.isComplete = false;
    return width > 1 || plays.length === 0 ? [...plays, PASS] : plays;
  }

  /** The final lead of the side that makes the play, if that lies between `alpha` and `beta`. */
  private leadAfter(play: Play, depth: number, width: number, alpha: number, beta: number): number {
    const before = this.line[depth]!;
    const game = (this.line[depth + 1] ??= before.clone()).copy(before);
    // If both sides are content to pass once, they are content to pass until the game ends.
    if (play.word === NO_WORD && depth > 0 && game.idle > 0) game.idle = IDLE_LIMIT;
    game.play(play);
    if (game.isOver) return -game.lead;
    this.isStopped ||= this.shouldStop();

    let best = -Infinity;
    for (const reply of this.plays(game, width)) {
      if (this.isStopped || best >= -alpha) break;
      const floor = Math.max(best, -beta);
      best = Math.max(best, this.leadAfter(reply, depth + 1, Math.ceil(width / 2), floor, -alpha));
    }
    return -best;
  }
}

export const solveEndgame = (start: Playout, shouldStop: () => boolean): Play =>
  new EndgameSearch(start, shouldStop).run();
