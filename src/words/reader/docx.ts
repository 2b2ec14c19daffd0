import { decodeEntities } from './markup';

const TAG_AND_TEXT = /<(\/?w:\w+)(?!\w)([^<>]*)>([^<]*)/g;
// A Greek Word numbers its heading styles, and names none.
const HEADING_STYLE = /"(?:heading ?\d|title|subtitle|[1-6])"/i;

/** A Word document as one would type it: `#` before a heading, `•` before an item, tabs in a table. */
export function docxText(xml: string): string {
  const lines: string[] = [];
  let cells: string[][] | undefined;
  let marker = '';
  let text = '';

  function endLine(): void {
    const cell = cells?.at(-1);
    if (!cell) lines.push(text.trim() && marker + text);
    else if (text.trim()) cell.push(text.replaceAll('\t', ' ').trim());
    text = '';
  }

  for (const [, tag = '', attributes = '', content = ''] of xml.matchAll(TAG_AND_TEXT)) {
    switch (tag) {
      case 'w:t':
        text += decodeEntities(content);
        break;
      case 'w:tab':
        // With attributes it is a tab stop of the ruler.
        if (!attributes.includes('=')) text += '\t';
        break;
      case 'w:noBreakHyphen':
        text += '-';
        break;
      case 'w:pStyle':
        if (HEADING_STYLE.test(attributes)) marker = '# ';
        else if (/"List(?:Bullet|Number)/.test(attributes)) marker = '• ';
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
      case 'w:tc':
        (cells ??= []).push([]);
        break;
      case '/w:tr':
        lines.push((cells ?? []).map((paragraphs) => paragraphs.join(', ')).join('\t'));
        cells = undefined;
    }
  }
  return lines.join('\n');
}
