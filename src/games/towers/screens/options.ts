import * as v from 'valibot';
import { option } from '@/kit/players/options';
import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { readFinishedGames } from '@/kit/session/gameQueries';
import type { Choice } from '../rules/choice';
import { FIRST_HAND } from '../rules/kinds';
import { optionsSchema } from '../rules/record';
import { handSchema, termsSchema } from '../rules/terms';
import { MODES } from '../rules/world';
import { towersGame } from '../game';
import { campaignOf, type Campaign } from '../rules/campaign';

export const WAYS = ['spelling', 'stage', 'computer', 'person'] as const;
export type Way = Choice['type'];

const lastWay = option('towers.way', v.nullable(v.picklist(WAYS)), null);
/** The shell sets it when it shows the guide. Version 1 had it, and only one way to play. */
const isIntroduced = option('towers.introduced', v.boolean(), false);

export const lastOptions = option('towers.options', optionsSchema, {
  mode: 'classic',
  level: 'easy',
});
export const lastHand = option('towers.hand', handSchema, FIRST_HAND);
const lastPairMode = option('towers.pairMode', v.picklist(MODES), 'classic');
export const lastPairHands = option('towers.pairHands', termsSchema.entries.hands, {
  player: FIRST_HAND,
  opponent: FIRST_HAND,
});

/** Returns null on a first visit. */
export const usualWay = (): Way | null => lastWay.value ?? (isIntroduced.value ? 'computer' : null);

export function usualChoice(type: Way): Choice {
  if (type === 'stage' || type === 'spelling') return { type };
  return type === 'person'
    ? { type, mode: lastPairMode.value, hands: lastPairHands.value }
    : { type, ...lastOptions.value, hand: lastHand.value };
}

/** Each way of playing keeps its own options, and Classic leaves the hands alone. */
export function remember(choice: Choice): void {
  lastWay.value = choice.type;
  if (choice.type === 'computer') {
    lastOptions.value = choice;
    if (choice.mode === 'battle') lastHand.value = choice.hand;
  } else if (choice.type === 'person') {
    lastPairMode.value = choice.mode;
    if (choice.mode === 'battle') lastPairHands.value = choice.hands;
  }
}

/** Reads the current player's progress through the campaign. */
export async function readCampaign(): Promise<Result<Campaign, StorageFault>> {
  const games = await readFinishedGames(towersGame.id, 'campaign');
  return games.ok ? ok(campaignOf(games.value)) : games;
}
