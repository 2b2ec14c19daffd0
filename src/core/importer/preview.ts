import type { Entry } from '@/core/words/entry';
import { packEntries, type PackedEntries } from '@/core/words/packedEntries';
import type { Reading, Skipped, SkipReason } from './reading';

const ENTRIES_SHOWN = 100;
const SKIPPED_SHOWN = 300;
const LONGEST_SHOWN = 60;

export interface SkippedGroup {
  readonly reason: SkipReason;
  readonly count: number;
  readonly texts: string[];
}

/** A reading that is cheap to hand from the worker to the page, however long the list. */
export interface Preview extends Omit<Reading, 'entries' | 'sections' | 'skipped'> {
  readonly packed: PackedEntries;
  readonly count: number;
  readonly firstEntries: readonly Entry[];
  readonly sections: readonly { name: string; packed: PackedEntries; count: number }[];
  readonly skipped: readonly SkippedGroup[];
}

function grouped(skipped: readonly Skipped[]): SkippedGroup[] {
  const reasons = new Set(skipped.map(({ reason }) => reason));
  return Array.from(reasons, (reason) => {
    const all = skipped.filter((each) => each.reason === reason);
    const texts = all.slice(0, SKIPPED_SHOWN).map(({ text }) => text.slice(0, LONGEST_SHOWN));
    return { reason, count: all.length, texts };
  });
}

export const previewOf = ({ entries, sections, skipped, ...rest }: Reading): Preview => ({
  ...rest,
  packed: packEntries(entries),
  count: entries.length,
  firstEntries: entries.slice(0, ENTRIES_SHOWN),
  sections: sections.map((each) => ({
    name: each.name,
    packed: packEntries(each.entries),
    count: each.entries.length,
  })),
  skipped: grouped(skipped),
});
