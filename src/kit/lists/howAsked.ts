import { partsAsked } from '@/core/memory/standing';
import type { Entry, ListWords } from '@/core/words/entry';
import { splitClue } from '@/core/words/sentences';
import { parseEntry } from '@/core/words/word';
import { t } from './messages';

/** Says in a few words how an entry is asked. A plain word needs none. */
export function howAsked(entry: Entry, list: Omit<ListWords, 'entries'>): string {
  const { kind, forms, marked } = parseEntry(entry.spelling, list.language);
  const parts = partsAsked(entry, list);
  if (parts[0] === 'meaning') return t('asked.meaning');
  const hasForms = kind === 'forms' && !list.settings?.ignoresForms;
  return [
    hasForms && t('asked.forms', { count: forms.length }),
    kind !== 'forms' && kind !== 'word' && t(`asked.${kind}`),
    marked.length > 0 && t('asked.marked'),
    splitClue(entry.clue).sentence && t('asked.inSentence'),
    parts.includes('meaning') && t('asked.both'),
  ]
    .filter(Boolean)
    .join(', ');
}
