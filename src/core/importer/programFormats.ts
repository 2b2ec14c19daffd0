import { withoutMarkup } from '@/core/words/markup';
import { readStamp } from '@/core/words/exportList';
import { unguardFormulas } from '@/core/words/csv';
import { settingsOfLines } from '@/core/words/settings';
import { most } from '@/core/words/sampling';
import { isSentence, splitClue } from '@/core/words/sentences';
import { tidyEntry } from '@/core/words/tidy';
import { sampleLines } from './lineBreaks';
import { splitDelimited } from './delimited';
import { isHeader } from './labels';
import type { Row, Table } from './reading';

/** The rows of a text, if it is in this format. */
type Format = (text: string) => Row[] | undefined;

/** A spreadsheet that saves our file again pads each line with separators. */
const OUR_TOP =
  /^"?# .*\n(?:(# tetradio [\w ]+)[,;\t]*\n((?:"?# \w+:.*\n){0,9}))?word(?:([,;\t])clue)?\n/;

/** Our own export: a name, a stamp, a header, and then exactly the entries, commas and all. */
function exported(text: string): Table | undefined {
  const [top, stampLine, settingsText = '', delimiter] = OUR_TOP.exec(text) ?? [];
  if (!top) return undefined;
  const rows = delimiter ? splitDelimited(text, delimiter) : text.split('\n').map((line) => [line]);
  const set = stampLine ? rows.splice(1, settingsText.split('\n').length).slice(1) : [];
  const stamp = stampLine ? readStamp(stampLine, [...set, ...rows.slice(2)]) : undefined;
  const lines = set.map((row) => unguardFormulas(row.filter(Boolean).join(delimiter)));
  return { rows, delimiter, isExact: true, stamp, settings: settingsOfLines(lines) };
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

/** An array of words, pairs or records, perhaps inside an object; or words with their clues as keys. */
const json: Format = (text) => {
  const data = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  if (!isObject(data)) return undefined;
  const items: unknown[] =
    [data, ...Object.values(data)].find(Array.isArray) ?? Object.entries(data);
  const [first] = items;
  const keys = isObject(first) && !Array.isArray(first) ? Object.keys(first).slice(0, 10) : [];
  const rows = items.map((item) => {
    if (Array.isArray(item)) return item.map(jsonCell);
    return isObject(item) ? keys.map((key) => jsonCell(item[key])) : [jsonCell(item)];
  });
  return isHeader(keys) ? [keys, ...rows] : rows;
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
  return [['front', 'back'], ...rows];
};

/** A count, then a word a line, with its affix flags after a slash. */
const hunspell: Format = (text) => {
  const count = /^\s*\d+[ \t]*\n/.exec(text)?.[0];
  if (!count || !/^[^\s/]+\/\S/m.test(text)) return undefined;
  const lines = text.slice(count.length).split('\n');
  return lines.map((line) => line.split(/[/\t]| \w\w:/, 1));
};

/** Sentences a line each, whole or with a gap, are neither titles nor runs of words. */
function sentences(text: string): Table | undefined {
  const lines = sampleLines(text);
  const isOne = (line: string): boolean => {
    const { spelling, clue } = tidyEntry(line);
    if (splitClue(clue).sentence) return true;
    return (
      isSentence(spelling) &&
      / \S+[^,] \S.*[.!?;]$/.test(spelling) &&
      !/\t|;.| [-–=] |: /.test(line)
    );
  };
  if (!most(lines, isOne)) return undefined;
  const rows = text.split('\n').map((line) => [isOne(line) || !line.trim() ? line : `# ${line}`]);
  return { rows: [['word'], ...rows], isExact: true };
}

/** The table of a file that a program wrote in a format of its own, where nothing is to guess. */
export function programTable(text: string): Table | undefined {
  const ours = exported(text);
  if (ours) return ours;
  const rows = json(text) ?? looseArray(text) ?? anki(text) ?? hunspell(text);
  return rows ? { rows } : sentences(text);
}
