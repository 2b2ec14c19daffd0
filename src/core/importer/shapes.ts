import { GAP as GAP_IN_SENTENCE } from '@/core/words/sentences';
import { BLANK, LIST_MARKER } from '@/core/words/tidy';
import { cellsOf, isBlank, isCapitalised, isFilled, kindOf, textOf, wordCount } from './cells';
import type { Habits } from './habits';
import { hasTitleWord, isHeader, isHeading, isSectionName, labelOf, RULE_LABEL } from './labels';
import { cut, isProse, itemsOf, withoutMarker } from './pieces';
import type { Content, Line, Row } from './reading';

type Look = Omit<Line, 'number' | 'turn'>;

/** `Name: ______`, perhaps with `Date: __/__` after it. */
const FORM_FIELD = new RegExp(String.raw`^\p{Lu}[\p{L} /]{1,30}: ?(?:${BLANK.source}|__/)`, 'u');
const LETTERS_ONLY = /^\p{L}+$/u;
const MOST_TITLE_LINES = 3;
/** A header stands within so many lines of the top, and is compared with so many rows. */
const HEADER_DEPTH = 8;

const whole = (kind: Line['kind'], text: string, trait = ''): Look => ({
  kind,
  shape: kind + trait,
  pieces: [text],
});

/** Only a word's opening is looked at, since its notes may be in another alphabet. */
const traitOf = (text: string, bare = withoutMarker(text)): string =>
  (bare.length < text.trim().length ? ' marked' : '') +
  (/^[^a-zA-Z]{0,9}[a-zA-Z]?[Ά-ώἀ-ῼ]/u.test(bare) ? ' greek' : '');

function loneLook(text: string, habits: Habits): Look {
  const bare = withoutMarker(text);
  const trait = traitOf(text, bare);
  if (isProse(text)) return whole('prose', text, trait);
  if (habits.areRuns || habits.areSpaced) {
    const isRun = habits.areSpaced || itemsOf(text).length > 1 || wordCount(text) === 1;
    if (isRun) return whole('run', text, trait);
  }
  const isAlone = habits.arePairs || (habits.areMarked && !LIST_MARKER.test(text));
  const standsOut =
    (isCapitalised(bare) && habits.areLowerCase && (isAlone || bare.includes(' '))) ||
    (habits.areSentences && wordCount(bare) < 3) ||
    (habits.areShort && bare.split(' ').length > 3 && wordCount(bare) > 3);
  if (standsOut) return whole('standout', text, trait);
  return whole(habits.gaps.length > 0 && itemsOf(text).length > 1 ? 'run' : 'word', text, trait);
}

function textLook(text: string, habits: Habits): Look {
  if (!habits.arePairs && !habits.areMarked && !habits.areSentences && LETTERS_ONLY.test(text))
    return whole(habits.areRuns || habits.areSpaced ? 'run' : 'word', text, traitOf(text, text));
  if (RULE_LABEL.test(text)) return whole('rule', text);
  if (text.startsWith(': ')) return whole('definition', text);
  if (text.includes(':') && FORM_FIELD.test(text)) return whole('field', text);
  if (text.includes(GAP_IN_SENTENCE) && /\)\.?\s*$/.test(text))
    return whole('word', text, ' gapped');
  const isWhole = /^\s*#/.test(text) || (habits.areSentences && isProse(text));
  const { pieces, gaps } = cut(text, isWhole ? [] : habits.gaps, habits.hasColumns);
  const [first = text, second] = pieces;
  const isFrequency = gaps[0] === ' ' && habits.arePairs && /^\d/.test(second ?? '');
  if (isHeading(text) && !isFrequency && itemsOf(second ?? '').length < 2)
    return whole('heading', text, /^\s*#/.test(text) ? '#' : '');
  if (second === undefined) return loneLook(text, habits);
  const label = withoutMarker(first);
  const isRemark = habits.areLowerCase && isCapitalised(label) && labelOf(label) === 'other';
  if (habits.labels.has(label) || isRemark)
    return { kind: 'labelled', shape: `labelled ${label}`, pieces, gaps };
  const mark = gaps[0]!.trim().replace(/[–—]/, '-');
  const trait = isSectionName(label) ? ' section' : traitOf(first, label);
  const isDouble = mark.length > 0 && !/[,;]/.test(mark) && second.includes(gaps[0]!);
  return { kind: 'pair', shape: `pair ${mark}${trait}${isDouble ? ' twice' : ''}`, pieces, gaps };
}

/** Finds the row after the title, which stands above a header, is set apart, or has a word such as "list". */
function titleEnd(content: Content): number {
  const start = content.findIndex((line) => !isBlank(line));
  const top = content.slice(start, start + 3 * MOST_TITLE_LINES);
  const firstRow = top.findIndex((line) => cellsOf(line).filter(isFilled).length > 1);
  if (
    firstRow > 0 &&
    isHeader(cellsOf(top[firstRow])) &&
    !top.some((line) => RULE_LABEL.test(textOf(line)))
  )
    return start + firstRow;
  const gap = top.findIndex((line) => isBlank(line));
  const next = top.slice(gap).findIndex((line) => !isBlank(line)) + gap;
  const isLonger = next > gap && !top.slice(next, next + gap + 1).some((line) => isBlank(line));
  const mayBeTitle = (line: string | Row = ''): boolean => {
    const text = textOf(line);
    const isEntry = LIST_MARKER.test(text) || isHeader(cellsOf(line)) || RULE_LABEL.test(text);
    return (
      isCapitalised(text) &&
      !isEntry &&
      !/:.*,/.test(text) &&
      !cellsOf(line).slice(1).some(isSectionName)
    );
  };
  const isSetApart = gap <= MOST_TITLE_LINES && isLonger && next + gap < top.length;
  if (
    gap > 0 &&
    isSetApart &&
    top.slice(0, gap).every(mayBeTitle) &&
    !isHeading(textOf(top[gap - 1]!))
  )
    return start + gap;
  const [first = '', second] = top;
  const isNamed =
    hasTitleWord(textOf(first)) && !isProse(textOf(first)) && !isSectionName(textOf(first));
  return second !== undefined && isNamed && mayBeTitle(first) ? start + 1 : 0;
}

/** A header in words that the reader doesn't know still differs from the rows below it. */
function looksLikeHeader(row: Row, below: Content): boolean {
  if (row.filter(isSectionName).length > 1) return true;
  const [rule] = below;
  if (isBlank(rule) && textOf(rule ?? '').includes('-') && cellsOf(rule).length > 1) return true;
  const body = below.map(cellsOf).filter(({ length }) => length > 1);
  const differs = (cell: string, column: number): boolean => {
    const cells = body.map((each) => each[column]).filter(isFilled);
    const isOtherKind = cells.every(
      (each) => kindOf(each) === kindOf(cells[0]!) && kindOf(each) !== kindOf(cell),
    );
    return (
      cells.length > 1 &&
      isCapitalised(cell) &&
      kindOf(cell) !== 'text' &&
      (isOtherKind || !cells.some(isCapitalised))
    );
  };
  const columns = [...row.keys()].slice(0, HEADER_DEPTH).filter((column) => isFilled(row[column]));
  return body.length > 2 && columns.every((column) => differs(row[column]!, column));
}

/** Yields each line that holds anything, cut into pieces and with its shape. */
export function* linesOf(content: Content, habits: Habits): Generator<Line> {
  const titled = titleEnd(content);
  let table: Pick<Look, 'shape' | 'header'> | undefined;
  let [isAfterBreak, lone, pairs] = [true, 0, 0];

  function rowLook(row: Row, number: number): Look {
    const filled = row.filter(isFilled);
    const [first = ''] = filled;
    // In a file with a blank line after every row, a blank line starts no new table.
    const isStart = !table || (isAfterBreak && cellsOf(content[number + 1]).length > 1);
    const isBanner =
      filled.length === 1 &&
      (isHeading(first) || (isStart && isCapitalised(first) && !table?.header));
    if (isBanner || /^\s*#./.test(row[0]!) || RULE_LABEL.test(first))
      return textLook(textOf(row), habits);
    const below = (): Content => content.slice(number + 1, number + 1 + HEADER_DEPTH);
    const isAgain = row[0] === table?.header?.[0] && row.join() === table?.header?.join();
    if (
      isAgain ||
      ((isStart || (number < HEADER_DEPTH && !isHeader(table?.header ?? []))) && isHeader(row)) ||
      (isStart && looksLikeHeader(row, below()))
    ) {
      table = { shape: `row ${row.join()}`, header: row };
      return { kind: 'header', shape: `header ${row.join()}`, pieces: row };
    }
    if (!table || (isStart && row.length !== table.header?.length))
      table = { shape: `row ${row.length}` };
    return { kind: 'row', shape: table.shape, header: table.header, pieces: row };
  }

  for (let number = 0; number < content.length; number++) {
    const line = content[number]!;
    if (isBlank(line)) {
      // A table's empty row or ruled line does not end it.
      if (cellsOf(line).length < 2) isAfterBreak = true;
      if (lone > 1) lone = 0;
      continue;
    }
    const isRow = typeof line !== 'string' && line.length > 1;
    let look: Look;
    if (number < titled) look = whole('title', textOf(line), ` ${number}`);
    else look = isRow ? rowLook(line, number) : textLook(cellsOf(line)[0]!, habits);
    if (look.kind === 'pair' && pairs++ === 0 && isHeader(look.pieces))
      look = { ...look, kind: 'header', shape: 'header' };
    const { kind, shape, pieces, gaps, header } = look;
    const isAbove = kind === 'title' || kind === 'heading';
    const isLone = pieces.length === 1 && !isAbove;
    isAfterBreak = isAbove || kind === 'standout';
    yield { number, kind, shape, pieces, gaps, header, turn: isLone ? lone % 2 : undefined };
    lone = isLone ? lone + 1 : 0;
  }
}
