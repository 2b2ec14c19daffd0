/** `shown`: it came up, and the player neither found nor missed it. `reset`: start over. */
export const ANSWER_RESULTS = ['right', 'wrong', 'shown', 'reset'] as const;

/** One row of a player's log: an answer to a word or a puzzle. */
export interface Answer {
  /** What asked: a game's id and, after a slash, its list or way of playing. */
  readonly source: string;
  /** What was asked. For a word it is `subjectOf` that word. */
  readonly subject: string;
  /** How it was asked, such as `guess` or `write`. */
  readonly step: string;
  readonly result: (typeof ANSWER_RESULTS)[number];
  readonly typed?: string;
  /** With a missed word, its line of the list, so that My tricky words can outlive that list. */
  readonly entry?: string;
}
