import type { HangmanRecord, Move } from '../rules/record';

/** What each way of playing may ask of the screen. */
export interface RoundEvents {
  play: [move: Move];
  amend: [changes: Partial<HangmanRecord>];
  next: [];
  options: [];
}
