export const KINDS = ['pencil', 'eraser', 'plane', 'ruler', 'sharpener', 'blot'] as const;
export type Kind = (typeof KINDS)[number];

/** The kinds that one side may send, in the order of its tray. */
export type Hand = readonly Kind[];
export const HAND_SIZE = 3;

/** Α, Β and Γ: all that Classic has, and what every player begins with. */
export const FIRST_HAND = ['pencil', 'eraser', 'plane'] as const;

export interface KindStats {
  /** One blow does this much damage. */
  readonly damage: number;
  /** The cooldown is in ticks. */
  readonly cooldown: number;
  readonly hitPoints: number;
  /** The unit strikes other units from this far off. */
  readonly reach: number;
  readonly prey?: Kind;
  /** The unit walks past fights, striking on the run, and stops only at its tower. */
  readonly neverStops?: true;
  /** The unit strikes every enemy unit in reach, and not just one. */
  readonly hitsAllRound?: true;
  /** The radius of the ink round it, in which enemy walkers move and strike at half their pace. */
  readonly puddle?: number;
}
