import { dealHand, type Campaign } from './campaign';
import { FIRST_HAND, type Hand } from './kinds';
import {
  LEVELS,
  newFaceToFace,
  newRecord,
  newStage,
  type Options,
  type TowersRecord,
} from './record';
import { stageNumber, STAGES } from './stages';
import type { Hands } from './terms';
import type { Mode } from './world';

/** The game that a player asks for. A stage with no `id` is the first that is not yet won. */
export type Choice = FieldChoice | { readonly type: 'spelling'; readonly listId?: string };

/** A game that needs no word list. */
export type FieldChoice =
  | ({ readonly type: 'computer'; readonly hand: Hand } & Options)
  | { readonly type: 'person'; readonly mode: Mode; readonly hands: Hands }
  | { readonly type: 'stage'; readonly id?: string };

/** A hand with a kind that has not been won gives way to the first hand. */
export const allowedHand = (hand: Hand, { kinds }: Campaign): Hand =>
  hand.every((kind) => kinds.includes(kind)) ? hand : FIRST_HAND;

/** Returns null for a stage that is not open, or when none is left to win. */
export function recordFor(
  choice: FieldChoice,
  campaign: Campaign,
  seed: number,
): TowersRecord | null {
  switch (choice.type) {
    case 'computer':
      return newRecord(choice, seed, {
        player: allowedHand(choice.hand, campaign),
        opponent: dealHand(campaign.kinds, seed),
      });
    case 'person':
      return newFaceToFace(choice.mode, {
        player: allowedHand(choice.hands.player, campaign),
        opponent: allowedHand(choice.hands.opponent, campaign),
      });
    case 'stage': {
      const page = campaign.pages.find(
        ({ stage }) => stage.id === (choice.id ?? campaign.next?.id),
      );
      return page?.isOpen ? newStage(page.stage, seed) : null;
    }
  }
}

/** Chooses another game like this one. */
export function rematchOf({ mode, opponent, hands, quiz }: TowersRecord): Choice {
  if (opponent.type === 'spelling') return { type: 'spelling', listId: quiz?.list.id };
  if (opponent.type === 'stage') return { type: 'stage', id: opponent.id };
  return opponent.type === 'person'
    ? { ...opponent, mode, hands }
    : { ...opponent, mode, hand: hands.player };
}

/** What a win leads on to: the next stage, or the next level. */
export function sequelOf(record: TowersRecord): Choice | undefined {
  const same = rematchOf(record);
  if (same.type === 'computer') {
    const level = LEVELS[LEVELS.indexOf(same.level) + 1];
    return level && { ...same, level };
  }
  const stage =
    record.opponent.type === 'stage' ? STAGES[stageNumber(record.opponent.id)] : undefined;
  return stage && { type: 'stage', id: stage.id };
}
