import { BATTLE, FIRST_BATTLE } from './battle';
import { CLASSIC } from './classic';
import { FIRST_HAND, type Kind, type KindStats } from './kinds';
import type { Terms } from './terms';
import type { Mode, RuleSet, World } from './world';

/**
 * Every version of each mode's rules, from version 1. Saved games replay through them, so a
 * released one never changes: a rebalance is added at the end.
 */
const RULE_SETS: Record<Mode, readonly RuleSet[]> = {
  classic: [CLASSIC],
  battle: [FIRST_BATTLE, BATTLE],
};

/** The rules that a new game begins under. */
const latestVersion = (mode: Mode): number => RULE_SETS[mode].length;

export const rulesOf = ({ mode, rulesVersion }: Pick<World, 'mode' | 'rulesVersion'>): RuleSet =>
  RULE_SETS[mode][rulesVersion - 1]!;

/** The kind must be in one of the two hands. */
export const statsOf = (world: World, kind: Kind): KindStats => rulesOf(world).kinds[kind]!;

/** The terms of a game with nothing special about it. */
export function usualTerms(mode: Mode, rulesVersion = latestVersion(mode)): Terms {
  const { towerHitPoints } = rulesOf({ mode, rulesVersion });
  return {
    rulesVersion,
    hands: { player: FIRST_HAND, opponent: FIRST_HAND },
    towerHitPoints: { player: towerHitPoints, opponent: towerHitPoints },
    twist: null,
  };
}

/** Whether these rules exist, and have every kind in the hands. */
export function isPlayable(mode: Mode, { rulesVersion, hands }: Terms): boolean {
  const rules = RULE_SETS[mode][rulesVersion - 1];
  return !!rules && [...hands.player, ...hands.opponent].every((kind) => kind in rules.kinds);
}
