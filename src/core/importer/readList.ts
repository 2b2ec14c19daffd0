import { fail, ok, type Result } from '@/core/lib/result';
import { Admission } from '@/core/words/admission';
import { hasGreek } from '@/core/words/alphabet';
import type { Entry } from '@/core/words/entry';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { MOST_ENTRIES } from '@/core/words/limits';
import { respelt } from '@/core/words/proofreading';
import { most, SAMPLE_LENGTH, SAMPLE_ROWS } from '@/core/words/sampling';
import { parseEntry } from '@/core/words/word';
import { cellsOf } from './cells';
import { looksMisdecoded } from './decode';
import type {
  Choices,
  Content,
  Doubt,
  Findings,
  OnProgress,
  Reading,
  Refusal,
  Section,
  Skipped,
  SkipReason,
} from './reading';
import { readLines } from './readLines';
import { isRunningText, readRunningText } from './runningText';
import { openSource } from './source';

const LONGEST_EDITED = 100_000;
/** A year has fewer weeks. With more headings, a file is one list. */
const MOST_SECTIONS = 60;
const CHECKED_FOR_MARKS = 2000;
const HARMLESS: readonly SkipReason[] = ['heading', 'aside', 'column', 'repeat', 'merged'];

function editableText(content: Content): string | undefined {
  if (content.length > LONGEST_EDITED / 20) return undefined;
  const text = content.map((line) => cellsOf(line).join('\t').replaceAll('\n', ' ')).join('\n');
  return text.length > LONGEST_EDITED ? undefined : text;
}

/** A header's word for it counts, unless the letters say otherwise. */
function languageOf({ sections, language: named, stamp }: Findings): ListLanguage {
  if (stamp) return stamp.language;
  const sample = sections
    .slice(0, SAMPLE_ROWS)
    .flatMap(({ entries }) => entries.slice(0, SAMPLE_ROWS));
  const guessed = guessLanguage(sample.map(({ spelling }) => spelling.slice(0, SAMPLE_LENGTH)));
  return named && LANGUAGE_FACTS[named].alphabet === LANGUAGE_FACTS[guessed].alphabet
    ? named
    : guessed;
}

/** Lets in each entry once, and stops soon after the limit. */
function admit(
  sections: readonly Section[],
  language: ListLanguage,
): { entries: Entry[]; refused: Skipped[] } {
  const admission = new Admission(language);
  const refused: Skipped[] = [];
  for (const { entries } of sections) {
    for (const entry of entries) {
      if (admission.entries.length > MOST_ENTRIES) break;
      const reason = admission.admit(entry);
      if (reason) refused.push({ text: entry.spelling.slice(0, SAMPLE_LENGTH), reason });
    }
  }
  return { entries: admission.entries, refused };
}

/** Whether a spelling seems to hold more than a word with its notes. */
function hasMarks({ spelling }: Entry, language: ListLanguage): boolean {
  const { kind, headword, notes } = parseEntry(spelling, language);
  const hasForeignForms = /^\p{L}/u.test(notes) && hasGreek(notes) !== hasGreek(headword);
  return (
    kind !== 'sentence' &&
    (hasForeignForms || /[^\p{L}\p{M}\p{N}\p{Cf} '’,.!?-]| - |,.*,/u.test(headword))
  );
}

/** The signs of a misreading that show in its result. */
function doubtsOf(
  entries: readonly Entry[],
  skipped: readonly Skipped[],
  language: ListLanguage,
): Doubt[] {
  const isLost = ({ reason, text }: Skipped): boolean =>
    !HARMLESS.includes(reason) && /\p{L}.*\p{L}/u.test(text);
  const sample = entries.slice(0, CHECKED_FOR_MARKS);
  const isMixed =
    new Set(sample.map(({ spelling }) => hasGreek(parseEntry(spelling, language).headword))).size >
    1;
  return [
    ...(skipped.some(isLost) ? (['leftOut'] as const) : []),
    ...(isMixed || sample.some((entry) => hasMarks(entry, language)) ? (['marks'] as const) : []),
  ];
}

function lackOf(skipped: readonly Skipped[]): Refusal {
  const lost = skipped.slice(0, SAMPLE_ROWS).filter(({ reason }) => !HARMLESS.includes(reason));
  const isOtherScript = ({ text }: Skipped): boolean =>
    /[^\P{L}\p{Script=Greek}\p{Script=Latin}]/u.test(text);
  return most(lost, isOtherScript) ? 'otherScript' : 'noWords';
}

/** Reads a file by a person's choices and otherwise by guesses, and says when it is unsure. */
export async function readList(
  bytes: Uint8Array,
  choices: Choices = {},
  onProgress?: OnProgress,
): Promise<Result<Reading, Refusal>> {
  const source = await openSource(bytes, choices, onProgress);
  if (!source.ok) return source;
  const { content = [], exported, encoding, isPdf, sheets = [], sheet = 0 } = source.value;
  const mode = choices.mode ?? (isRunningText(content) ? 'words' : 'lines');
  const findings =
    exported ??
    (mode === 'lines'
      ? readLines(content, choices, onProgress)
      : readRunningText(content, choices, mode === 'sentences'));
  if (!findings) return fail('tooMany');

  const language = choices.language ?? languageOf(findings);
  const { respellings } = choices;
  const sections = findings.sections
    .filter(({ entries }) => entries.length > 0)
    .map(({ name, entries }) => ({
      name,
      entries: respellings ? entries.map((entry) => respelt(entry, respellings)) : entries,
    }));
  const { entries, refused } = admit(sections, language);
  if (entries.length > MOST_ENTRIES) return fail('tooMany');
  const skipped = [...(findings.skipped ?? []), ...refused];
  const doubts = [
    ...(findings.doubts ?? []),
    ...doubtsOf(entries, skipped, language),
    ...(isPdf ? (['pdf'] as const) : []),
  ];
  const parts = (sections.length > 1 && sections.length <= MOST_SECTIONS ? sections : [])
    .map((section) => ({ name: section.name, entries: admit([section], language).entries }))
    .filter((section) => section.entries.length > 0);
  // Nothing of a wrongly decoded text can be trusted.
  const isMisdecoded = !choices.encoding && looksMisdecoded(bytes, encoding);
  return ok({
    entries: isMisdecoded ? [] : entries,
    sections: parts.length > 1 ? parts : [],
    skipped,
    doubts: exported || isMisdecoded ? [] : [...new Set(doubts)],
    page: findings.page ?? [],
    hiddenLines: findings.hiddenLines ?? 0,
    title: findings.title,
    settings: findings.settings,
    stamp: findings.stamp,
    language,
    mode,
    lack: isMisdecoded ? 'wrongEncoding' : entries.length > 0 ? undefined : lackOf(skipped),
    text: exported || isMisdecoded ? undefined : editableText(content),
    encoding,
    sheets,
    sheet,
  });
}
