import * as v from 'valibot';
import { LANES, SIDES } from './field';
import { HAND_SIZE, KINDS } from './kinds';

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export const handSchema = v.pipe(
  v.array(v.picklist(KINDS)),
  v.nonEmpty(),
  v.maxLength(HAND_SIZE),
  v.check((hand) => new Set(hand).size === hand.length),
  v.readonly(),
);

const hitPointsSchema = v.object({ red: between(1, 9999), green: between(1, 9999) });

const twistSchema = v.variant('type', [
  v.object({ type: v.literal('bridgeOut'), lane: v.picklist(LANES) }),
  v.object({ type: v.literal('redDown'), side: v.picklist(SIDES), lane: v.picklist(LANES) }),
  /** The clock is this short, and a player whose green tower outlasts it wins. */
  v.object({ type: v.literal('holdOut'), seconds: between(1, 180) }),
  /** The rush begins after this long. */
  v.object({ type: v.literal('earlyRush'), seconds: between(0, 180) }),
  /** No tower shoots. */
  v.object({ type: v.literal('quietTowers') }),
  // These three only point at what the hands or the towers' hit points already say.
  v.object({ type: v.literal('onlyOne'), kind: v.picklist(KINDS) }),
  v.object({ type: v.literal('newKind'), kind: v.picklist(KINDS) }),
  v.object({ type: v.literal('fortress') }),
]);

/** What is settled before a game. A record keeps it whole, so retuning a stage strands no replay. */
export const termsSchema = v.object({
  /** A game ends under the version of its mode's rules that it began with. */
  rulesVersion: v.pipe(v.number(), v.integer(), v.minValue(1)),
  hands: v.object({ player: handSchema, opponent: handSchema }),
  /** An unhurt tower has these hit points. */
  towerHitPoints: v.object({ player: hitPointsSchema, opponent: hitPointsSchema }),
  twist: v.nullable(twistSchema),
});

export type Twist = v.InferOutput<typeof twistSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
export type Hands = Terms['hands'];
