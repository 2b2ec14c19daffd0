import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_UNPACKED_BYTES } from '@/core/words/limits';
import { docxRows } from './docx';
import type { Refusal } from './reading';
import { readSheets, type Parts, type Sheet } from './xlsx';

const WANTED_PART = /^(?:word\/(?:document\d?|styles)\.xml|xl\/.*\.(?:xml|rels))$/;
/** OpenDocument, any other Office file, and Apple's Pages and Numbers. */
const OTHER_DOCUMENT = /^(?:content\.xml|mimetype|\[Content_Types\]\.xml|Index\/.*)$/;
const NOTHING = new Uint8Array();
/** Deflate grows at most a thousandfold, so the limit is checked every 16 MB or sooner. */
const SLICE_BYTES = 16_384;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/**
 * Counts what really comes out, since the sizes that an archive declares can lie. Of the parts
 * that are not needed, only the paths are kept.
 */
function unzipWithinLimit(bytes: Uint8Array): Parts | undefined {
  const parts: Parts = {};
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!WANTED_PART.test(file.name)) {
      if (!file.name.startsWith('xl/')) parts[file.name] = NOTHING;
      return;
    }
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = joined(chunks.splice(0));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    archive.push(bytes.subarray(start, end), end >= bytes.length);
    if (unpacked > MOST_UNPACKED_BYTES) return undefined;
  }
  return parts;
}

function kindOfArchive(paths: readonly string[]): Refusal {
  if (paths.some((path) => path.startsWith('collection.anki'))) return 'ankiDeck';
  return paths.some((path) => OTHER_DOCUMENT.test(path)) ? 'otherDocument' : 'archive';
}

/** The sheets of an Excel workbook, or a Word document as one sheet without a name. */
export async function openOffice(bytes: Uint8Array): Promise<Result<Sheet[], Refusal>> {
  try {
    const parts = unzipWithinLimit(bytes);
    if (!parts) return fail('unpacksTooLarge');
    const document = parts['word/document.xml'] ?? parts['word/document2.xml'];
    const styles = strFromU8(parts['word/styles.xml'] ?? NOTHING);
    if (document) return ok([{ name: '', rows: docxRows(strFromU8(document), styles) }]);
    if ('xl/workbook.xml' in parts) return await readSheets(parts);
    return fail(kindOfArchive(Object.keys(parts)));
  } catch {
    return fail('damaged');
  }
}
