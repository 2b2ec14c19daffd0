import { Admission } from './admission';
import type { Entry, ListSettings } from './entry';
import { guessLanguage } from './guessLanguage';
import { MOST_ENTRIES } from './limits';
import { packEntries, unpackEntries, type PackedWords } from './packedEntries';
import { splitClue } from './sentences';
import { tidySettings } from './settings';
import { parseEntry } from './word';

/** Joins lists of one language, with each word once. It gives nothing past the limit of entries. */
export function joinedLists(
  lists: readonly [PackedWords, ...PackedWords[]],
): PackedWords | undefined {
  const [{ language, settings }] = lists;
  const admission = new Admission(language);
  for (const { packed } of lists) for (const entry of unpackEntries(packed)) admission.admit(entry);
  if (admission.entries.length > MOST_ENTRIES) return undefined;
  // One week's rule would be untrue of another's words.
  const shared = <Key extends keyof ListSettings>(key: Key): ListSettings[Key] | undefined =>
    lists.every((list) => list.settings?.[key] === settings?.[key]) ? settings?.[key] : undefined;
  const headings = new Set(lists.flatMap((list) => list.settings?.formHeadings?.join('\n') ?? []));
  return {
    language,
    packed: packEntries(admission.entries),
    settings: tidySettings({
      rule: shared('rule'),
      direction: shared('direction'),
      ignoresForms: shared('ignoresForms'),
      formHeadings: headings.size === 1 ? [...headings][0]!.split('\n') : undefined,
    }),
  };
}

export interface Swap extends PackedWords {
  readonly count: number;
  /** So many entries have no meaning that could be a word. */
  readonly leftOut: number;
}

/** Makes each meaning the word, and each word its meaning. */
export function swappedList({ packed, language, settings }: PackedWords): Swap {
  const entries = unpackEntries(packed).map(({ spelling, clue }): Entry => {
    const { meaning = '' } = splitClue(clue);
    const { kind, forms } = parseEntry(spelling, language);
    return {
      // Any sense is a right answer, where a comma would ask for each as a form.
      spelling: kind === 'sentence' ? meaning : meaning.replace(/[,;] (?![^(]*\))/g, ' / '),
      clue: forms.map(({ shown }) => shown).join(', '),
    };
  });
  const swapped = guessLanguage(entries.flatMap(({ spelling }) => spelling || []));
  const admission = new Admission(swapped);
  const isLost = (entry: Entry): boolean =>
    ![undefined, 'merged', 'repeat'].includes(admission.admit(entry));
  return {
    leftOut: entries.filter(isLost).length,
    count: admission.entries.length,
    language: swapped,
    packed: packEntries(admission.entries),
    settings: tidySettings({ direction: settings?.direction }),
  };
}
