import { BATTLE } from './battle';
import { CLASSIC } from './classic';
import type { Mode, RuleSet } from './world';

/** Saved games replay through these. Other numbers or other rules need a new `rulesVersion`. */
export const RULE_SETS: Record<Mode, RuleSet> = { classic: CLASSIC, battle: BATTLE };
