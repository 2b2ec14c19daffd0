import { clamp } from '@/core/lib/numbers';
import { decodeEntities } from '@/core/words/markup';
import type { Row } from './reading';

const TAG_AND_TEXT = /<(\/?(?:w:\w+|mc:Fallback))(?!\w)([^<>]*)>([^<]*)/g;
const STYLE = /<w:style\b[^<>]*w:styleId="([^"]*)"[^<>]*>\s*<w:name w:val="([^"]*)"/g;
/** Word's widest table. */
const MOST_COLUMNS = 63;

const valueOf = (attributes: string): string => /w:val="([^"]*)"/.exec(attributes)?.[1] ?? '';

/** A style's id is in the language of whoever's Word it was, but its name is always in English. */
function markerOf(styleName: string): string {
  if (/^(?:heading ?\d|title|subtitle)$/i.test(styleName)) return '# ';
  return /^list ?(?:bullet|number)/i.test(styleName) ? '• ' : '';
}

/**
 * A Word document as rows: one for each row of a table, and one of a single cell for each other
 * line, with `#` before a heading and `•` before an item.
 */
export function docxRows(xml: string, stylesXml: string): Row[] {
  const styles = new Map(Array.from(stylesXml.matchAll(STYLE), ([, id, name]) => [id, name]));
  const rows: Row[] = [];
  /** The row that is open in each table, the innermost last. */
  const open: { cells: string[]; span: number }[] = [];
  let [marker, text, isFallback] = ['', '', false];

  function endLine(): void {
    const cells = open.at(-1)?.cells;
    const line = text.trim();
    if (!cells?.length) rows.push([line && marker + text]);
    else if (line) cells.push([cells.pop(), line].filter(Boolean).join('\n'));
    text = '';
  }

  function endRow(): void {
    const { cells = [], span = 0 } = open.pop() ?? {};
    const isBanner = span > 0 && cells.length === 1 && !!cells[0] && !cells[0].includes('\n');
    rows.push(isBanner ? [`# ${cells[0]!}`] : cells);
  }

  for (const [, tag = '', attributes = '', content = ''] of xml.matchAll(TAG_AND_TEXT)) {
    // A text box is written twice, the second time for older versions of Word.
    if (tag.endsWith('Fallback')) isFallback = !tag.startsWith('/') && !attributes.endsWith('/');
    if (isFallback) continue;
    const row = open.at(-1);
    switch (tag) {
      case 'w:t':
        text += decodeEntities(content);
        break;
      case 'w:tab':
      case 'w:ptab':
        // With a position it is a tab stop of the ruler.
        if (!attributes.includes('w:val=')) text += row ? ' ' : '\t';
        break;
      case 'w:sym':
        // A symbol font's character: a bullet at the start of a line, and elsewhere an arrow.
        text += text.trim() ? ' → ' : '• ';
        break;
      case 'w:noBreakHyphen':
        text += '-';
        break;
      case 'w:pStyle':
        marker = markerOf(styles.get(valueOf(attributes)) ?? valueOf(attributes));
        break;
      case 'w:numPr':
        marker ||= '• ';
        break;
      case 'w:br':
      case 'w:cr':
        endLine();
        break;
      case 'w:p':
        if (attributes.endsWith('/')) endLine();
        break;
      case '/w:p':
        endLine();
        marker = '';
        break;
      case 'w:tbl':
      case '/w:tbl':
        rows.push([]);
        break;
      case 'w:tr':
        open.push({ cells: [], span: 0 });
        break;
      case 'w:tc':
        // The cell before may have been merged with some to its right.
        row?.cells.push(...Array<string>(row.span + 1).fill(''));
        if (row) row.span = 0;
        break;
      case 'w:gridSpan':
        if (row) row.span = clamp(Number(valueOf(attributes)) | 0, 1, MOST_COLUMNS) - 1;
        break;
      case '/w:tr':
        endRow();
    }
  }
  return rows;
}
