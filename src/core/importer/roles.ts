import { hasGreek } from '@/core/words/alphabet';
import { isAnyArticle } from '@/core/words/articles';
import { capitals } from '@/core/words/capitals';
import { most, shareOf } from '@/core/words/sampling';
import { headwordOf, isCapitalised, wordCount } from './cells';
import { areForms, guessColumns, type Guess } from './columns';
import type { Habits } from './habits';
import { hasTitleWord, isHeader, isSectionName, isWeekday, labelOf } from './labels';
import { isProse, itemsOf, withoutMarker } from './pieces';
import type { Line, Role } from './reading';

/** These stand around the entries, and have no say in whether the entries look alike. */
export const FRAME: readonly Line['kind'][] = ['title', 'heading', 'header', 'rule', 'field'];
/** A verb has up to so many forms. */
const MOST_FORMS = 4;

const firstOf = ({ pieces }: Line): string => withoutMarker(pieces[0]!);

/** `Άγιος Βασίλης` has its capitals because it is a name. */
const isName = (text: string): boolean => /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(text);

/** Whether each run is a word with its forms: `go, went, gone`. */
const holdForms = (runs: readonly string[][]): boolean =>
  runs.every(({ length }) => length === runs[0]!.length && length > 2 && length <= MOST_FORMS) &&
  areForms(runs.map((items) => [items[0]!, items.at(-1)!]));

/** A label before a run of words is their heading, their family's first word, or a word with synonyms. */
function guessLabelledRun(lines: readonly Line[]): Guess | undefined {
  const labels = lines.map(firstOf);
  const runs = lines.map(({ pieces }) => itemsOf(pieces[1] ?? ''));
  if (most(labels, isSectionName)) return { roles: ['heading', 'word'] };
  const isRun = (items: string[], at: number): boolean =>
    items.length > 1 &&
    items.every((item) => wordCount(item) === 1 && hasGreek(item) === hasGreek(labels[at]!));
  if (runs.filter(isRun).length * 2 <= lines.length) return undefined;
  const isFamily = (items: string[], at: number): boolean =>
    most(items, (item) => capitals(item).includes(capitals(headwordOf(labels[at]!)).slice(0, 4)));
  if (runs.every(isFamily)) return { roles: ['word'], doubt: 'run' };
  const areHeadings =
    lines.every(({ gaps }) => gaps?.[0]?.includes(':')) &&
    labels.every(
      (label, at) =>
        isCapitalised(label) && (runs[at]!.length > 2 || label.includes(' ') || isWeekday(label)),
    );
  return areHeadings
    ? { roles: ['heading', 'word'], doubt: 'run' }
    : { roles: ['word', 'meaning'], doubt: 'run' };
}

function guessPairs(lines: readonly Line[], isGreek: boolean | undefined): Guess {
  const rows = lines.map(({ pieces }) => pieces);
  if (rows.some(({ length }) => length > 2)) return guessColumns(rows, [], isGreek);
  if (most(rows, ([, second = '']) => /^\d[\d.,% ]*$/.test(second)))
    return { roles: ['word', 'none'] };
  const run = guessLabelledRun(lines);
  if (run) return run;
  const spaced = lines.map((line) => firstOf(line).split(' '));
  if (lines.length > 1 && holdForms(spaced) && !lines.some((line) => /[,(/]/.test(firstOf(line))))
    return { roles: ['form', 'meaning'], doubt: 'columns' };
  const { roles, doubt } = guessColumns(rows);
  // What a person types after a gap is a meaning, even if it is a number or is often the same.
  return roles[1] === 'none' ? { roles: ['word', 'meaning'] } : { roles, doubt };
}

/** A line that is unlike most is a heading or an instruction, unless it is an item of the same list. */
function guessStray(lines: readonly Line[], sample: readonly Line[], habits: Habits): Guess {
  const texts = lines.map(firstOf);
  const isItem = habits.areMarked && lines[0]!.shape.includes('marked');
  if (isItem || lines.length * 2 >= sample.length || most(texts, isName))
    return { roles: ['word'] };
  if (!most(texts, isCapitalised))
    return { roles: [habits.arePairs || habits.areMarked ? 'none' : 'word'] };
  const isTitle = lines.length === 1 && lines[0] === sample[0];
  return {
    roles: [
      lines[0]!.kind === 'prose' || (!isTitle && most(texts, (text) => wordCount(text) > 3))
        ? 'none'
        : 'heading',
    ],
  };
}

/** Guesses the roles of a shape's pieces, from its lines among the sample of the file's entries. */
export function guessRoles(
  lines: readonly Line[],
  sample: readonly Line[],
  habits: Habits,
  isGreek?: boolean,
): Guess {
  const { kind, pieces, header, shape } = lines[0]!;
  const first = firstOf(lines[0]!);
  switch (kind) {
    case 'title': {
      const isLoneWord = !first.includes(' ') && sample[0]?.number === lines[0]!.number + 1;
      const isPlain =
        hasTitleWord(first) ||
        (!isProse(first) &&
          !/[,:=]| [-–] /.test(first) &&
          (habits.areLowerCase || wordCount(first) > 2));
      return { roles: ['heading'], doubt: isPlain && !isLoneWord ? undefined : 'firstLine' };
    }
    case 'heading':
      return sample.length > 0 || shape.includes('#')
        ? { roles: ['heading'] }
        : { roles: ['word'], doubt: 'firstLine' };
    case 'header':
      if (pieces.filter(isSectionName).length > 1) return { roles: ['heading'] };
      return { roles: ['none'], doubt: isHeader(pieces) ? undefined : 'firstLine' };
    case 'rule':
      return { roles: ['rule'] };
    case 'field':
      return { roles: [lines.length > sample.length ? 'word' : 'none'] };
    case 'definition':
      return { roles: ['meaning'] };
    case 'labelled': {
      const roles: Partial<Record<string, Role>> = { word: 'word', clue: 'meaning' };
      return { roles: ['none', roles[labelOf(first) ?? ''] ?? 'none'] };
    }
    case 'row':
      return guessColumns(
        lines.map((line) => line.pieces),
        header,
        isGreek,
      );
    case 'pair':
      return guessPairs(lines, isGreek);
    case 'run': {
      const runs = lines.map((line) =>
        habits.areSpaced ? firstOf(line).split(/\s+/) : itemsOf(firstOf(line)),
      );
      const isEven = runs.every(({ length }) => length === runs[0]!.length && length <= MOST_FORMS);
      const isOpen = lines.some((line) => /[,;]$/.test(firstOf(line)));
      const isUnsure =
        (isEven && !isOpen && lines.length > 1) ||
        (habits.areSpaced && !most(runs, ({ length }) => length > MOST_FORMS));
      return holdForms(runs) && !isOpen
        ? { roles: ['form'], doubt: 'columns' }
        : { roles: ['word'], doubt: isUnsure ? 'columns' : undefined };
    }
    case 'prose':
    case 'standout':
      return guessStray(lines, sample, habits);
    case 'word': {
      const isAboveItems = habits.areMarked && !shape.includes('marked') && isCapitalised(first);
      if (isAboveItems) return guessStray(lines, sample, habits);
      // A list of compounds and a list of words with their meanings look the same.
      if (
        lines.length > 2 &&
        shareOf(lines, (line) => firstOf(line).includes('-') && !/[, ]/.test(firstOf(line))) > 0.8
      )
        return { roles: ['word'], doubt: 'marks' };
      const isOnlyCapital =
        lines.length > 2 && lines.findLastIndex((line) => isCapitalised(firstOf(line))) === 0;
      const mayBeTitle =
        lines[0] === sample[0] && (isOnlyCapital || /^(?:words?|λέξη|λέξεις)$/.test(first));
      return { roles: ['word'], doubt: mayBeTitle ? 'firstLine' : undefined };
    }
  }
}

const hasForeignSign = (text: string): boolean => {
  const opening = /^(?:\p{L}+['’]|\S+ )/u.exec(text)?.[0].trim() ?? '';
  return /[à-ÿœß]/i.test(text) || (isAnyArticle(opening) && !/^(?:the|an?|to)$/i.test(opening));
};

/** Finds the turn of the meanings, where each word has its meaning on the line below. */
export function meaningTurnOf(sample: readonly Line[]): number | undefined {
  const lone = sample.filter(({ turn }) => turn !== undefined);
  if (
    lone.length < 4 ||
    lone.length < 0.8 * sample.length ||
    lone.some(({ kind }) => kind === 'definition')
  )
    return undefined;
  const turns = [0, 1].map((turn) =>
    lone.filter((line) => line.turn === turn).map(({ pieces }) => pieces[0]!),
  );
  const differ = (trait: (text: string) => boolean, least: number): boolean => {
    const [fewer = 0, more = 0] = turns
      .map((texts) => texts.filter(trait).length)
      .sort((a, b) => a - b);
    return more >= Math.max(least, 0.2 * lone.length) && fewer <= more / 6;
  };
  const areCards =
    turns[1]!.length > 2 &&
    lone.every(
      ({ number, turn }, at) => (number - (lone[at - 1]?.number ?? -2) === 1) === (turn === 1),
    );
  const alternate =
    areCards ||
    differ(hasGreek, 2) ||
    differ((text) => /^\s/.test(text), 2) ||
    differ(hasForeignSign, 3) ||
    differ((text) => wordCount(text) > 2, 3);
  if (!alternate) return undefined;
  // A title without a blank line below it puts the words on the second turn.
  const hasTitle =
    lone.length % 2 === 1 && isCapitalised(turns[0]![0]!) && !isCapitalised(turns[0]![1]!);
  return hasTitle ? 0 : 1;
}
