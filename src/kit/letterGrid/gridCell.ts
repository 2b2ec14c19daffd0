/** All that a grid draws and says of one cell. */
export interface GridCell {
  readonly letter: string;
  /**
   * These class names are for the game's own styles. A cell is redrawn when they or its letter
   * change.
   */
  readonly look: string;
  /** What a screen reader hears before the cell's place. */
  readonly label: string;
  /** The game's styles can read these as `data-number` and `--order`. */
  readonly number?: number;
  readonly order?: number;
}
