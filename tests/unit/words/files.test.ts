import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MOST_BYTES, MOST_ENTRIES, MOST_UNPACKED_BYTES } from '@/core/words/limits';
import { fixture, read, wordsOf } from './support';

function encode(text, encoding) {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()));
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

describe('encodings', () => {
  const text = 'Άλογο;horse\r\nήλιος;ο Άρης δεν είναι\r\nσ’ αγαπώ;let’s\r\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1253', encode(text, 'windows-1253')],
    ['ISO-8859-7', encode(text, 'iso-8859-7')],
  ])('%s', async (_name, bytes) => {
    expect(await wordsOf(bytes)).toEqual([
      'ΑΛΟΓΟ\thorse',
      'ΗΛΙΟΣ\tο Άρης δεν είναι',
      "Σ' ΑΓΑΠΩ\tlet’s",
    ]);
  });

  test('Greek far down an English file counts too', async () => {
    const bytes = encode(`${'owl\n'.repeat(3000)}γάτα\n`, 'windows-1253');
    expect(await wordsOf(bytes)).toEqual(['OWL', 'ΓΑΤΑ']);
  });
});

const docx = (body, styles = '') =>
  zipSync({
    'word/document.xml': strToU8(`<w:body>${body}</w:body>`),
    'word/styles.xml': strToU8(styles),
  });
const paragraph = (text, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
const wordTable = (rows) =>
  `<w:tbl>${rows
    .map(
      (row) =>
        `<w:tr>${row
          .map(
            (cell) =>
              `<w:tc>${[cell]
                .flat()
                .map((line) => paragraph(line))
                .join('')}</w:tc>`,
          )
          .join('')}</w:tr>`,
    )
    .join('')}</w:tbl>`;

describe('Word', () => {
  const run = (text, properties = '') =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const STYLES = `<w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Note"><w:basedOn w:val="Key"/></w:style>`;

  test.each([
    ['struck out', run('ι', '<w:strike/>')],
    ['struck out twice', run('ι', '<w:dstrike w:val="true"/>')],
    ['hidden', run('ι', '<w:vanish/>')],
    ['hidden by an inherited style', run('ι', '<w:rStyle w:val="Note"/>')],
    ['moved away', `<w:moveFrom w:id="1">${run('λίμνη')}</w:moveFrom>`],
    ['deleted', '<w:del w:id="1"><w:r><w:tab/><w:br/></w:r></w:del>'],
  ])('what is %s is not read', async (_how, unshown) => {
    const once = '<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>';
    const word = run('χ', '<w:strike w:val="0"/>') + unshown + run('ειμώνας', once);
    const key = paragraph('λύση', '<w:pStyle w:val="Key"/>');
    const bytes = docx(`<w:p>${word}</w:p>${paragraph('νερό')}${key}`, STYLES);
    expect(await wordsOf(bytes)).toEqual(['ΧΕΙΜΩΝΑΣ', 'ΝΕΡΟ']);
  });

  test('a text box is read once, after the line that it is anchored in', async () => {
    const box = `<w:txbxContent>${paragraph('λίμνη')}</w:txbxContent>`;
    const anchor = `<w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r>`;
    const body = `<w:p>${run('ποτ')}${anchor}${run('άμι')}</w:p>`;
    expect(await wordsOf(docx(body))).toEqual(['ΠΟΤΑΜΙ', 'ΛΙΜΝΗ']);
  });

  test('a deleted row leaves the rest of its table as it is', async () => {
    const gone = `<w:tc><w:p><w:del w:id="2">${run('κότα')}</w:del></w:p></w:tc>`;
    const table = wordTable([
      ['γάτα', 'cat'],
      ['ψάρι', 'fish'],
    ]).replace('</w:tr>', `$&<w:tr><w:trPr><w:del w:id="1"/></w:trPr>${gone}${gone}</w:tr>`);
    expect(await wordsOf(docx(table))).toEqual(['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']);
  });

  test('a row that begins one column in keeps its columns', async () => {
    const table = wordTable([
      ['1', 'γάτα', 'cat'],
      ['2', 'κότα', 'hen'],
      ['ψάρι', 'fish'],
    ]);
    const indented = table.replace(/(.*<w:tr>)/s, '$1<w:trPr><w:gridBefore w:val="1"/></w:trPr>');
    expect(await wordsOf(docx(indented))).toEqual(['ΓΑΤΑ\tcat', 'ΚΟΤΑ\then', 'ΨΑΡΙ\tfish']);
  });

  test('a cell that is merged downwards shows its text beside each row', async () => {
    const table = wordTable([
      ['big', 'μεγάλος'],
      ['large', 'κρυμμένο'],
      ['small', 'μικρός'],
    ])
      .replace(/<w:tc>(?=(?:<[^>]*>)+μεγάλος)/, '$&<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>')
      .replace(/<w:tc>(?=(?:<[^>]*>)+κρυμμένο)/, '$&<w:tcPr><w:vMerge/></w:tcPr>');
    expect(await wordsOf(docx(table))).toEqual(['BIG\tμεγάλος', 'LARGE\tμεγάλος', 'SMALL\tμικρός']);
  });

  test('a table below a title and instructions', async () => {
    const body = [
      paragraph('Ζώα', '<w:pStyle w:val="1"/>'),
      paragraph('Διάβασε τις λέξεις, και μάθε τες για την Τρίτη.'),
      paragraph('Καλή δουλειά!'),
      wordTable([
        ['Λέξη', 'Σημασία'],
        ['γάτα', 'cat &amp; kitten'],
        ['ψάρι', 'fish'],
      ]),
    ];
    expect(await wordsOf(docx(body.join('')))).toEqual(['ΓΑΤΑ\tcat & kitten', 'ΨΑΡΙ\tfish']);
  });

  test('tabs, line breaks, tab stops and deleted text', async () => {
    const body = `<w:p><w:pPr><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr>
      <w:r><w:t>γάτα</w:t><w:tab/><w:t>cat</w:t><w:br/><w:t>ψάρι</w:t><w:tab/></w:r>
      <w:del><w:r><w:delText>bird</w:delText></w:r></w:del><w:r><w:t>fish</w:t></w:r></w:p>`;
    expect(await wordsOf(docx(body))).toEqual(['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']);
  });

  test('a style is a heading by its name, and not by its id', async () => {
    const style = (id, name) => `<w:style w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;
    const styled = (id) => (text) => paragraph(text, `<w:pStyle w:val="${id}"/>`);
    const body = [styled('a3')('night'), ...['owl', 'bat'].map(styled('1'))].join('');
    const styles = style('1', 'Λίστα1') + style('a3', 'heading 1');
    expect(await wordsOf(docx(body, styles))).toEqual(['OWL', 'BAT']);
  });

  test('arrows from a symbol font, and positional tabs', async () => {
    const lines = (gap) =>
      [
        ['owl', 'night bird'],
        ['fox', 'hunter'],
      ]
        .map(([word, clue]) => `<w:p><w:r><w:t>${word}</w:t>${gap}<w:t>${clue}</w:t></w:r></w:p>`)
        .join('');
    for (const gap of [
      '<w:sym w:font="Wingdings" w:char="F0E0"/>',
      '<w:ptab w:alignment="right"/>',
    ]) {
      expect(await wordsOf(docx(lines(gap)))).toEqual(['OWL\tnight bird', 'FOX\thunter']);
    }
  });

  const PETS = ['CAT\tγάτα', 'DOG\tσκύλος', 'OWL\tγλαύκα', 'HEN\tκότα'];
  test.each([
    [
      'a merged category',
      [
        [
          ['Pets', 'cat', 'γάτα'],
          ['', 'dog', 'σκύλος'],
          ['Birds', 'owl', 'γλαύκα'],
          ['', 'hen', 'κότα'],
        ],
      ],
    ],
    [
      'lines abreast',
      [
        [
          [
            ['cat', 'dog', 'owl', 'hen'],
            ['γάτα', 'σκύλος', 'γλαύκα', 'κότα'],
          ],
        ],
      ],
    ],
    [
      'pairs stacked in cells',
      [
        [
          [
            ['cat = γάτα', 'dog = σκύλος'],
            ['owl = γλαύκα', 'hen = κότα'],
          ],
        ],
      ],
    ],
    [
      'a card in each cell',
      [
        [
          [
            ['cat', 'γάτα'],
            ['dog', 'σκύλος'],
          ],
          [
            ['owl', 'γλαύκα'],
            ['hen', 'κότα'],
          ],
        ],
      ],
    ],
    [
      'two tables',
      [
        [
          ['Word', 'Meaning'],
          ['cat', 'γάτα'],
          ['dog', 'σκύλος'],
        ],
        [
          ['1', 'owl', 'γλαύκα'],
          ['2', 'hen', 'κότα'],
        ],
      ],
    ],
  ])('%s', async (_shape, tables) => {
    expect(await wordsOf(docx(tables.map(wordTable).join('')))).toEqual(PETS);
  });

  test.each([
    [
      'a grid',
      [
        ['cat', 'dog', 'cow'],
        ['owl', 'hen', 'emu'],
      ],
    ],
    ['stacks', [[['cat', 'dog', 'cow', 'owl', 'hen', 'emu']]]],
    [
      'stacks beside categories',
      [
        ['Mammals', ['cat', 'dog', 'cow']],
        ['Birds', ['owl', 'hen', 'emu']],
      ],
    ],
  ])('words in %s', async (_shape, rows) => {
    expect(await wordsOf(docx(wordTable(rows)))).toEqual([
      'CAT',
      'DOG',
      'COW',
      'OWL',
      'HEN',
      'EMU',
    ]);
  });

  test('a plain title above a numbered list', async () => {
    const items = ['Owl', 'Fox', 'Bat'].map((word) => paragraph(word, '<w:numPr></w:numPr>'));
    expect(await wordsOf(docx(paragraph('Night') + items.join('')))).toEqual(['OWL', 'FOX', 'BAT']);
  });
});

const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheetRows = (rows) =>
  rows
    .map((row, at) => row.map((text, column) => text && cell('ABCD'[column] + (at + 1), text)))
    .map((cells, at) => `<row r="${at + 1}">${cells.join('')}</row>`)
    .join('');

function workbook(sheets, { columns = '', styles } = {}) {
  const parts = unzipSync(fixture('cases/workbook.xlsx'));
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(name, at + 1))
      .join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  parts['xl/workbook.xml'] = strToU8(
    `<workbook><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"${name === 'Hidden' ? ' state="hidden"' : ''}/>`)}</sheets></workbook>`,
  );
  parts['xl/_rels/workbook.xml.rels'] = strToU8(
    `<Relationships>${each((name, n) => `<Relationship Id="r${n}" Type="${name === 'Chart' ? type.replace('worksheet', 'chartsheet') : type}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  );
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = `<worksheet>${columns}<sheetData>${rows}</sheetData></worksheet>`;
    parts[`xl/worksheets/sheet${at + 1}.xml`] = strToU8(xml);
  }
  if (styles) parts['xl/styles.xml'] = strToU8(styles);
  return zipSync(parts);
}

describe('Excel', () => {
  test('the first sheet that holds a list is read, and another may be chosen', async () => {
    const bytes = workbook({
      Blank: '',
      Cover: sheetRows([['Words for the third grade'], ['Learn them by Tuesday']]),
      Pets: sheetRows([['', 'Ζώα'], [], ['', 'γάτα', 'cat'], ['', 'ψάρι', 'fish']]),
      Night: sheetRows([['owl'], ['bat']]),
    });
    expect((await read(bytes)).value.sheets).toEqual(['Cover', 'Pets', 'Night']);
    expect(await wordsOf(bytes)).toEqual(['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']);
    expect(await wordsOf(bytes, { sheet: 2 })).toEqual(['OWL', 'BAT']);
  });

  test('a chart and a hidden sheet are not the list', async () => {
    const bytes = workbook({
      Chart: '',
      Hidden: sheetRows([['yes'], ['no']]),
      Night: sheetRows([['owl'], ['bat']]),
    });
    expect(await wordsOf(bytes)).toEqual(['OWL', 'BAT']);
    expect((await read(bytes)).value).toMatchObject({ sheets: ['Night'], sheet: 0 });
  });

  test('filtered rows and hidden columns are left out', async () => {
    const rows = sheetRows([
      ['old', 'γάτα', 'cat'],
      ['older', 'κότα', 'hen'],
      ['oldest', 'ψάρι', 'fish'],
    ]).replace('<row r="2"', '$& hidden="1"');
    const columns = '<cols><col min="1" max="1" width="9" hidden="1"/></cols>';
    expect(await wordsOf(workbook({ Pets: rows }, { columns }))).toEqual([
      'ΓΑΤΑ\tcat',
      'ΨΑΡΙ\tfish',
    ]);
  });

  test('a struck-out cell and a struck-out letter are left out', async () => {
    const rows = sheetRows([['owl'], ['fox'], ['bat']])
      .replace('<c r="A3"', '$& s="1"')
      .replace('<t>fox</t>', '<r><t>fo</t></r><r><rPr><strike/></rPr><t>k</t></r><r><t>x</t></r>');
    const styles = `<styleSheet><fonts><font/><font><strike/></font></fonts>
      <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>`;
    expect(await wordsOf(workbook({ Night: rows }, { styles }))).toEqual(['OWL', 'FOX']);
  });

  test('text that was pasted into one column is split', async () => {
    const bytes = workbook({ Pets: sheetRows([['γάτα - cat'], ['ψάρι - fish']]) });
    expect(await wordsOf(bytes)).toEqual(['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']);
  });

  test('a value in the farthest cell is refused before the sheet is filled in', async () => {
    const rows = `<row r="1048576">${cell('XFD1048576', 'owl')}</row>`;
    expect(await wordsOf(workbook({ Far: rows }))).toBe('tooMany');
  });
});

describe('refusals', () => {
  test.each([
    ['empty', Buffer.from('\ufeff \r\n\r\n')],
    ['picture', Buffer.from('89504e470d0a1a0a', 'hex')],
    ['picture', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['picture', Buffer.from('\0\0\0\x18ftypheic')],
    ['otherDocument', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['otherDocument', Buffer.from('{\\rtf1\\ansi owl}')],
    ['otherDocument', Buffer.from('<!DOCTYPE html><p>owl')],
    ['otherDocument', zipSync({ 'content.xml': strToU8('<text>owl</text>') })],
    ['ankiDeck', zipSync({ 'collection.anki2': strToU8('SQLite'), media: strToU8('{}') })],
    ['archive', zipSync({ 'words.txt': strToU8('owl') })],
    ['wrongEncoding', encode('año\nárbol', 'windows-1252')],
    ['tooMany', Buffer.alloc(MOST_BYTES, 'word,')],
    ['damaged', fixture('cases/workbook.xlsx').subarray(0, 2500)],
    ['notText', Uint8Array.from(Array(256).keys())],
    ['tooLarge', new Uint8Array(MOST_BYTES + 1)],
    ['tooMany', Buffer.alloc(MOST_BYTES, 'a\n')],
  ])('%s (%#)', async (cause, bytes) => {
    expect(await wordsOf(bytes)).toBe(cause);
  });

  test('a zip bomb is refused, though it declares no size', async () => {
    const name = 'word/document.xml';
    // A local header: deflated, with its sizes left to a trailer.
    const header = Buffer.concat([
      Buffer.from('504b0304140008000800', 'hex'),
      Buffer.alloc(20),
      Buffer.from(name),
    ]);
    header.writeUInt16LE(name.length, 26);
    const zeros = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
    const megabytes = (4 * MOST_UNPACKED_BYTES) / 2 ** 20;
    expect(await wordsOf(Buffer.concat([header, ...Array(megabytes).fill(zeros)]))).toBe(
      'unpacksTooLarge',
    );
  });

  test('the last entry within the limit is taken, and the next refused', async () => {
    const word = (n) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
    const text = Array.from({ length: MOST_ENTRIES }, (_, n) => `x${word(n)}\n`).join('');
    expect((await read(text)).value.entries).toHaveLength(MOST_ENTRIES);
    expect(await wordsOf(`${text}owl`)).toBe('tooMany');
  });
});
