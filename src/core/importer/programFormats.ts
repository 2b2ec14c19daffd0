import { unguardFormulas } from '@/core/words/csv';
import { readStamp } from '@/core/words/exportList';
import { withoutMarkup } from '@/core/words/markup';
import { GAP } from '@/core/words/sentences';
import { settingsOfLines } from '@/core/words/settings';
import { tidyEntry, tidyName } from '@/core/words/tidy';
import { isFilled } from './cells';
import { splitDelimited } from './delimited';
import { isHeader, labelOf } from './labels';
import type { Findings, Row } from './reading';

/** The rows of a text, if it is in this format. */
type Format = (text: string) => Row[] | undefined;

/** A spreadsheet that saves our file again pads each line with separators. */
const OUR_TOP =
  /^"?# .*\n(?:(# tetradio [\w ]+)[,;\t]*\n((?:"?# \w+:.*\n){0,9}))?word(?:([,;\t])clue)?\n/;

/** Our own export has a name, a stamp, settings, a header, and then exactly the entries. */
export function readExported(text: string): Findings | undefined {
  const [top, stampLine, settingsText = '', delimiter] = OUR_TOP.exec(text) ?? [];
  if (!top) return undefined;
  const rows = delimiter ? splitDelimited(text, delimiter) : text.split('\n').map((line) => [line]);
  const lineOf = (row: Row): string => unguardFormulas(row.filter(Boolean).join(delimiter));
  const above = rows.splice(0, top.split('\n').length - 1);
  const set = settingsText ? above.slice(2, -1) : [];
  const entries = rows
    .filter((row) => row.some(isFilled))
    .map(([word = '', ...clue]) => tidyEntry(unguardFormulas(word), lineOf(clue)));
  return {
    sections: [{ name: '', entries }],
    title: tidyName(lineOf(above[0]!).slice(2)) || undefined,
    stamp: stampLine ? readStamp(stampLine, [...set, ...rows]) : undefined,
    settings: settingsOfLines(set.map(lineOf)),
  };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const jsonCell = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? withoutMarkup(String(value)) : '';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0;
const DEEPEST_JSON = 4;

/** An array of words, pairs or records; groups of those, each under its name; or clues by their words. */
function jsonRows(data: object, depth = 0): Row[] {
  const groups =
    depth < DEEPEST_JSON && !Array.isArray(data)
      ? Object.entries(data).filter(([, each]) => isList(each))
      : [];
  if (groups.length > 0) {
    const name = Object.values(data).find((value) => typeof value === 'string');
    return groups.flatMap(([key, group]) => {
      const heading = groups.length > 1 ? key : name;
      return [...(heading ? [[`# ${heading}`]] : []), ...jsonRows(group as unknown[], depth + 1)];
    });
  }
  const items: unknown[] = Array.isArray(data) ? data : Object.entries(data);
  const [first] = items;
  const keys = isObject(first) && !Array.isArray(first) ? Object.keys(first).slice(0, 10) : [];
  const isHeaded = isHeader(keys);
  const rows = items.flatMap((item): Row[] => {
    if (Array.isArray(item)) return [item.map(jsonCell)];
    if (!isObject(item)) return [[jsonCell(item)]];
    const isGroup = Object.entries(item).some(
      ([key, value]) => isList(value) && (isObject(value[0]) || labelOf(key) === 'word'),
    );
    return isGroup && depth < DEEPEST_JSON
      ? jsonRows(item, depth + 1)
      : [keys.map((key) => jsonCell(item[key]))];
  });
  return isHeaded && !rows[0]?.[0]?.startsWith('# ') ? [keys, ...rows] : rows;
}

const json: Format = (text) => {
  const data = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  return isObject(data) ? jsonRows(data) : undefined;
};

/** An array as people edit it: with comments, a last comma or single quotes. */
const looseArray: Format = (text) => {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '').trim();
  if (!/^\[\s*["']/.test(code) || !/\];?$/.test(code)) return undefined;
  return Array.from(code.matchAll(/(["'])(.{0,200}?)\1(?=\s*[,\]])/g), ([, , word]) => [word!]);
};

const ANKI_SETTINGS = /^(?:#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*\n){1,20}/;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

const CLOZE = /\{\{c\d+::(.{1,200}?)(?:::.{0,200}?)?\}\}/g;

/** Each deletion of a cloze note is a word, with the sentence around it for its clue. */
function clozeRows(note: Row): Row[] {
  const [front = ''] = note;
  const rows = Array.from(front.matchAll(CLOZE), ({ index, 1: word = '' }) => [
    word,
    front.replace(CLOZE, (_, other: string, at: number) => (at === index ? GAP : other)),
  ]);
  return rows.length > 0 ? rows : [note];
}

const anki: Format = (text) => {
  const settings = ANKI_SETTINGS.exec(text)?.[0];
  if (!settings) return undefined;
  const separator = /^#separator:(\w+|.)/m.exec(settings)?.[1]?.toLowerCase() ?? 'tab';
  const ownColumns = Array.from(settings.matchAll(/ column:(\d+)/g), ([, at]) => Number(at) - 1);
  const plain = settings.includes('#html:false') ? String : withoutMarkup;
  const notes = splitDelimited(
    text.slice(settings.length),
    ANKI_SEPARATORS.get(separator) ?? separator,
  );
  const rows = notes.map((fields) =>
    fields
      .filter((_field, column) => !ownColumns.includes(column))
      .map((field) => plain(field).replace(/\[sound:[^[\]]*\]/g, '')),
  );
  return [['front', 'back'], ...rows.flatMap(clozeRows)];
};

/** A count, then a word a line, with its affix flags after a slash. */
const hunspell: Format = (text) => {
  const count = /^\s*\d+[ \t]*\n/.exec(text)?.[0];
  if (!count || !/^[^\s/]+\/\S/m.test(text)) return undefined;
  const lines = text.slice(count.length).split('\n');
  return lines.map((line) => line.split(/[/\t]| \w\w:/, 1));
};

/** The rows of a file that a program wrote in a format of its own. */
export const programRows: Format = (text) =>
  json(text) ?? looseArray(text) ?? anki(text) ?? hunspell(text);
