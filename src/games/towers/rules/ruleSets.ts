import { BATTLE } from './battle';
import { CLASSIC } from './classic';
import type { Mode, RuleSet, World } from './world';

/**
 * Every version of each mode's rules, from version 1. Saved games replay through them, so a
 * released one never changes: a rebalance is added at the end.
 */
const RULE_SETS: Record<Mode, readonly RuleSet[]> = { classic: [CLASSIC], battle: [BATTLE] };

/** The rules that a new game begins under. */
export const latestVersion = (mode: Mode): number => RULE_SETS[mode].length;

export const rulesOf = ({ mode, rulesVersion }: Pick<World, 'mode' | 'rulesVersion'>): RuleSet =>
  RULE_SETS[mode][rulesVersion - 1]!;
