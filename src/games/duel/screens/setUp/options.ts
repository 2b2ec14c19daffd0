import * as v from 'valibot';
import { computed } from 'vue';
import { language, LANGUAGES } from '@/platform/i18n';
import { everydayListId } from '@/kit/lists/library';
import { option } from '@/kit/players/options';
import { currentPlayer } from '@/kit/players/players';
import {
  DEFAULT_BOARD,
  DEFAULT_DEAL,
  LARGEST_DEAL,
  sizeSchema,
  SMALLEST_DEAL,
} from '../../rules/record';
import { LONGEST_NAME } from '../../rules/link';
import { OPPONENTS, type Opponent } from '../../rules/match';

const optionsSchema = v.object({
  opponent: v.optional(v.picklist(OPPONENTS), 'easy'),
  computerStarts: v.optional(v.boolean(), false),
  words: v.optional(v.picklist(['list', 'open']), 'list'),
  /** The list that these options were chosen for. It and the dictionary default to the app's language. */
  listId: v.optional(v.string()),
  dictionary: v.optional(v.picklist(LANGUAGES)),
  size: v.optional(sizeSchema, DEFAULT_BOARD),
  wholeList: v.optional(v.boolean(), false),
  count: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(SMALLEST_DEAL), v.maxValue(LARGEST_DEAL)),
    DEFAULT_DEAL,
  ),
  topUp: v.optional(v.boolean(), false),
  freeOpening: v.optional(v.boolean(), false),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const lastOptions = option('duel.options', optionsSchema, v.parse(optionsSchema, {}));

export const listIdOf = ({ listId }: Options): string => listId ?? everydayListId(language.value);

const nameInLinks = option(
  'duel.name',
  v.nullable(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  null,
);

/** The name that goes out with a link: the one on the cover, until another is typed. */
export const playerName = computed({
  get: () => nameInLinks.value ?? currentPlayer.value?.name ?? '',
  set: (name) => (nameInLinks.value = name),
});

/** The opponents against whom the words that fit nowhere are dimmed. */
export const aidedAgainst = option<Opponent[]>('duel.aid', v.array(v.picklist(OPPONENTS)), [
  'easy',
]);
