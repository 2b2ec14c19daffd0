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
  /** The id of the list that a word was asked from. */
  readonly list?: string;
  /** The meaning, or a form after the first. Without it, the word itself was asked. */
  readonly part?: number | 'meaning';
  /** The gender that the word's article shows. */
  readonly gender?: string;
  readonly typed?: string;
  /** The player was shown the word just before writing it. */
  readonly isSeen?: boolean;
  /** A missed word keeps its line of the list, or its sentence, so My tricky words outlives the list. */
  readonly entry?: string;
}
