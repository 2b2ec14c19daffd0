import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_PDF_PAGES } from '@/core/words/limits';
import type { OnProgress, Refusal } from './reading';

type Library = typeof import('unpdf');
type Document = Awaited<ReturnType<Library['getDocumentProxy']>>;

/** A space this many times the type's height parts two columns. */
const COLUMN_GAP = 1.2;
/** A scan may carry a little real text on each page, such as its number. */
const FEWEST_LETTERS = 3;

/** A page's text, with a tab wherever a wide space parts two columns. */
async function textOfPage(pdf: Document, number: number): Promise<string> {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  let text = '';
  let last: { end: number; y: number } | undefined;
  for (const item of items) {
    if (!('str' in item) || !item.str.trim()) continue;
    const [x = 0, y = 0] = (item.transform as number[]).slice(4);
    const space = last ? (x - last.end) / item.height : 0;
    if (last && Math.abs(y - last.y) > item.height / 2) text += '\n';
    else if (space > 0.1) text += space > COLUMN_GAP ? '\t' : ' ';
    text += item.str;
    last = { end: x + item.width, y };
  }
  return text;
}

/** The library is large, so it is fetched for the first PDF, which may find the device offline. */
async function loadLibrary(): Promise<Library | undefined> {
  try {
    const library = await import('unpdf');
    await library.getResolvedPDFJS();
    return library;
  } catch {
    return undefined;
  }
}

export async function textOfPdf(
  bytes: Uint8Array,
  onProgress?: OnProgress,
): Promise<Result<string, Refusal>> {
  const library = await loadLibrary();
  if (!library) return fail('pdfOffline');
  let pdf: Document | undefined;
  try {
    // The library takes over the buffer that it is given.
    pdf = await library.getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    if (pdf.numPages > MOST_PDF_PAGES) return fail('pdfTooLong');
    const pages: string[] = [];
    while (pages.length < pdf.numPages) {
      onProgress?.(pages.length / pdf.numPages);
      pages.push(await textOfPage(pdf, pages.length + 1));
    }
    const text = pages.join('\n');
    return (text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS * pages.length
      ? fail('pdfScanned')
      : ok(text);
  } catch (error) {
    return fail(
      error instanceof Error && error.name === 'PasswordException' ? 'pdfLocked' : 'pdfDamaged',
    );
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
