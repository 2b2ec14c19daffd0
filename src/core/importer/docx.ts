import { clamp } from '@/core/lib/numbers';
import { decodeEntities } from '@/core/words/markup';
import { isEmptyElement, isOn, shownTags, stylesOf, valueOf, type Tag } from './docxTags';
import type { Row } from './reading';

/** Word allows no wider table. */
const MOST_COLUMNS = 63;

const columnsOf = (tag: Tag): number => clamp(Number(valueOf(tag)) | 0, 0, MOST_COLUMNS);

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
  const styles = stylesOf(stylesXml);
  const rows: Row[] = [];
  /** The row that is open in each table, the innermost last. */
  const open: { cells: string[]; span: number; merged: number[] }[] = [];
  /** The last row that ended at each depth of tables. */
  const above: Row[] = [];
  let [marker, text] = ['', ''];
  let [isInProperties, isMarkGone] = [false, false];

  function endLine(): void {
    const cells = open.at(-1)?.cells;
    const line = text.trim();
    if (!cells?.length) rows.push([line && marker + text]);
    else if (line) cells.push([cells.pop(), line].filter(Boolean).join('\n'));
    text = '';
  }

  function endRow(): void {
    const { cells = [], span = 0, merged = [] } = open.pop() ?? {};
    // Word shows the top cell's text down a merged column, and none of the others'.
    for (const column of merged) cells[column] = above[open.length]?.[column] ?? '';
    above[open.length] = cells;
    const isBanner = span > 0 && cells.length === 1 && !!cells[0] && !cells[0].includes('\n');
    rows.push(isBanner ? [`# ${cells[0]!}`] : cells);
  }

  for (const tag of shownTags(xml, styles)) {
    const row = open.at(-1);
    switch (tag.name) {
      case 'w:t':
        text += decodeEntities(tag.text);
        break;
      case 'w:tab':
      case 'w:ptab':
        // With a position it is a tab stop of the ruler.
        if (!valueOf(tag)) text += row ? ' ' : '\t';
        break;
      case 'w:sym':
        // A symbol font's character: a bullet at the start of a line, and elsewhere an arrow.
        text += text.trim() ? ' → ' : '• ';
        break;
      case 'w:noBreakHyphen':
        text += '-';
        break;
      case 'w:pStyle':
        marker = markerOf(styles.get(valueOf(tag))?.name ?? valueOf(tag));
        break;
      case 'w:numPr':
        marker ||= '• ';
        break;
      case 'w:br':
      case 'w:cr':
        endLine();
        break;
      case 'w:p':
        if (isEmptyElement(tag)) endLine();
        break;
      case 'w:pPr':
      case '/w:pPr':
        isInProperties = tag.name === 'w:pPr' && !isEmptyElement(tag);
        break;
      case 'w:del':
      case 'w:moveFrom':
      case 'w:vanish':
        isMarkGone ||= isInProperties && isOn(tag);
        break;
      case '/w:p':
        // A line that is kept is never glued to the next, and one that is gone leaves no blank line.
        if (!isMarkGone || text.trim()) endLine();
        [marker, isMarkGone] = ['', false];
        break;
      case 'w:tbl':
      case '/w:tbl':
        rows.push([]);
        break;
      case 'w:tr':
        open.push({ cells: [], span: 0, merged: [] });
        break;
      case 'w:tc':
        // The row may begin some columns in, or the cell before may span several.
        row?.cells.push(...Array<string>(row.span + 1).fill(''));
        if (row) row.span = 0;
        break;
      case 'w:vMerge':
        if (valueOf(tag) !== 'restart') row?.merged.push(row.cells.length - 1);
        break;
      case 'w:gridBefore':
        if (row) row.span = columnsOf(tag);
        break;
      case 'w:gridSpan':
        if (row) row.span = Math.max(0, columnsOf(tag) - 1);
        break;
      case '/w:tr':
        endRow();
    }
  }
  return rows;
}
