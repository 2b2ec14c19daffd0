/** All that a grid draws and says of one cell. */
export interface GridCell {
  readonly letter: string;
  /** Class names, for the game's own styles. A cell is drawn again when these or its letter change. */
  readonly look: string;
  /** What a screen reader hears before the cell's place. */
  readonly label: string;
  /** For the styles too, as `data-number` and `--order`. */
  readonly number?: number;
  readonly order?: number;
}
