import * as v from 'valibot';
import { option } from '@/kit/players/options';
import { OPPONENTS } from '../rules/record';
import { TILE_LANGUAGES } from '../rules/tileSet';

const setUpSchema = v.object({
  opponent: v.picklist(OPPONENTS),
  /** Until the player has chosen, the tiles follow the interface's language. */
  language: v.optional(v.picklist(TILE_LANGUAGES)),
  listId: v.optional(v.string()),
});
export type SetUp = v.InferOutput<typeof setUpSchema>;

export const setUp = option('tiles.setUp', setUpSchema, { opponent: 'easy' });
