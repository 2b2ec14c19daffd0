import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_CELLS, MOST_ROWS } from '@/core/words/limits';
import type { Refusal, Row } from './reading';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The files inside an Office file, by their paths. */
export type Parts = Record<string, Uint8Array>;

const MOST_COLUMNS = 16_384;
const HIDDEN = /\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0)["']/;
const STRUCK = /<(?:\w+:)?strike(?![^<>]*["'](?:0|false)["'])/;
const BEFORE_ROW_OR_CELL = /(?=<\/?(?:\w+:)?row[\s>/]|<(?:\w+:)?c[\s>/])/;
const AROUND_RUN = /(?=<(?:\w+:)?r>)|(?<=<\/(?:\w+:)?r>)/;

const attribute = (element: string, name: string): string =>
  new RegExp(`^[^>]*?\\s${name}=["']([^"']*)`).exec(element)?.[1] ?? '';

/** Cuts a text before each element of this name, and drops what precedes the first. */
const elementsOf = (xml: string, name: string): string[] =>
  ` ${xml}`.split(new RegExp(`(?=<(?:\\w+:)?${name}[\\s>/])`)).slice(1);

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

/** Tells, for each cell format, whether its font is struck out. */
function struckFormats(stylesXml: string): boolean[] {
  const section = (name: string): string => stylesXml.split(new RegExp(`\\b${name}\\b`))[1] ?? '';
  const fonts = elementsOf(section('fonts'), 'font').map((font) => STRUCK.test(font));
  return elementsOf(section('cellXfs'), 'xf').map((xf) => !!fonts[Number(attribute(xf, 'fontId'))]);
}

function withoutStruckRuns(xml: string): string {
  if (!STRUCK.test(xml)) return xml;
  const isStruckRun = (piece: string): boolean => /^<(?:\w+:)?r>/.test(piece) && STRUCK.test(piece);
  return xml
    .split(AROUND_RUN)
    .filter((piece) => !isStruckRun(piece))
    .join('');
}

/** The library reads every cell, so hidden rows are taken out and hidden or struck cells emptied. */
function shownCells(sheetXml: string, isStruck: readonly boolean[]): string {
  if (!HIDDEN.test(sheetXml) && !isStruck.includes(true)) return sheetXml;
  const [head = '', ...pieces] = sheetXml.split(BEFORE_ROW_OR_CELL);
  const hiddenColumns = new Uint8Array(MOST_COLUMNS + 1);
  for (const col of elementsOf(head, 'col').filter((each) => HIDDEN.test(each)))
    hiddenColumns.fill(1, Number(attribute(col, 'min')), Number(attribute(col, 'max')) + 1);
  let [hiddenRows, isInHiddenRow, column] = [0, false, 0];
  const shown = pieces.map((piece) => {
    const tag = piece.slice(0, piece.indexOf('>') + 1);
    const isRow = /^<\/?(?:\w+:)?row/.test(tag);
    if (isRow && !tag.startsWith('</')) {
      [isInHiddenRow, column] = [HIDDEN.test(tag), 0];
      if (isInHiddenRow) hiddenRows++;
    }
    const rest = piece.slice(tag.length);
    if (isInHiddenRow) return isRow ? rest : '';
    // The rows close up, since a blank row would divide the list.
    const movedUp = tag.replace(/(?<=\sr=["'][A-Z]*)\d+/, (row) => `${Number(row) - hiddenRows}`);
    if (isRow) return movedUp + rest;
    const place = attribute(movedUp, 'r');
    column = place ? columnNumber(place.replace(/\d+/, '')) : column + 1;
    const isShown = !hiddenColumns[column] && !isStruck[Number(attribute(tag, 's'))];
    return isShown ? movedUp + rest : `<c${place && ` r="${place}"`}/>`;
  });
  return head + shown.join('');
}

/** The library fills in every cell up to the farthest, so one stray value can cost gigabytes. */
function spannedCells(sheetXml: string): number {
  let [height, usedHeight, width] = [0, 0, 0];
  const places = sheetXml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g);
  for (const [, column, row, isEmpty] of places) {
    height = Math.max(height, Number(row));
    if (!column || isEmpty) continue;
    usedHeight = Math.max(usedHeight, Number(row));
    width = Math.max(width, columnNumber(column));
  }
  return height > MOST_ROWS ? Infinity : usedHeight * width;
}

/** Excel makes a truth value of the words "true" and "false", and a date of `1/2`. */
function cellText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  return cell === null ? '' : JSON.stringify(cell);
}

/** Reads the sheets that Excel shows and that hold anything. */
export async function readSheets(parts: Parts): Promise<Result<Sheet[], Refusal>> {
  const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const isStruck = struckFormats(textOf('xl/styles.xml'));
  const shown = { ...parts };
  let cells = 0;
  for (const path of Object.keys(parts)) {
    if (path === 'xl/sharedStrings.xml') shown[path] = strToU8(withoutStruckRuns(textOf(path)));
    if (!path.startsWith('xl/worksheets/')) continue;
    const xml = textOf(path);
    cells += spannedCells(xml);
    if (cells > MOST_CELLS) return fail('tooMany');
    shown[path] = strToU8(shownCells(withoutStruckRuns(xml), isStruck));
  }
  const workbook = await readWorkbook(zipSync(shown, { level: 0 }).buffer);
  // The library says nothing of hidden sheets, and gives a chart's sheet no data at all.
  const states = elementsOf(textOf('xl/workbook.xml'), 'sheet').map((tag) =>
    attribute(tag, 'state'),
  );
  return ok(
    workbook.flatMap(({ sheet, data }, at) =>
      Array.isArray(data) && data.length > 0 && !/hidden/i.test(states[at] ?? '')
        ? { name: sheet, rows: data.map((row) => row.map(cellText)) }
        : [],
    ),
  );
}
