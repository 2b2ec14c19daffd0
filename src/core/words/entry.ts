export interface Entry {
  /** As its author wrote it. */
  readonly spelling: string;
  /** A translation, a definition or an emoji. */
  readonly clue?: string;
}
