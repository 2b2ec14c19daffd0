import * as v from 'valibot';
import { computed } from 'vue';
import { preference } from '@/platform/preferences';
import { introductionTo } from '@/play/introduction';
import { NEW_MATCH } from '../rules/match';
import { matchSchema, MODES } from '../rules/record';
import { NEW_STUDY, studySchema, type Study } from '../rules/study';

const optionsSchema = v.object({
  mode: v.picklist(MODES),
  /** Null for the everyday list of the app's language. */
  listId: v.nullable(v.string()),
  fromMemory: v.boolean(),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const lastOptions = preference('hangman.options', optionsSchema, {
  mode: 'solo',
  listId: null,
  fromMemory: false,
});
export const isGentle = preference('hangman.gentle', v.boolean(), false);
export const isFirstVisit = introductionTo('hangman');
/** So that the score outlasts leaving the screen between two rounds. */
export const lastMatch = preference('hangman.match', matchSchema, NEW_MATCH);

export const scene = computed(() => (isGentle.value ? 'snowman' : 'gallows'));

const studies = preference('hangman.studies', v.record(v.string(), studySchema), {});

export const studyOf = (listId: string): Study => studies.value[listId] ?? NEW_STUDY;

export function keepStudy(listId: string, study: Study): void {
  studies.value = { ...studies.value, [listId]: study };
}
