import * as v from 'valibot';
import { computed } from 'vue';
import { option } from '@/kit/players/options';
import { MODES } from '../rules/record';

const optionsSchema = v.object({
  mode: v.picklist(MODES),
  /** The words that the computer knows; null for the everyday ones. */
  listId: v.nullable(v.string()),
  fromMemory: v.boolean(),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const lastOptions = option('hangman.options', optionsSchema, {
  mode: 'solo',
  listId: null,
  fromMemory: false,
});
export const isGentle = option('hangman.gentle', v.boolean(), false);

export const scene = computed(() => (isGentle.value ? 'snowman' : 'gallows'));
