const LONGEST_STEM = 60;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** Makes a file name that every system accepts from any text. */
export function fileName(text: string, extension: string): string {
  const plain = text.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ');
  const stem = Array.from(plain).slice(0, LONGEST_STEM).join('');
  return `${stem.replace(/^[. ]+|[. ]+$/g, '') || 'tetradio'}.${extension}`;
}

/** Without this mark, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = '\ufeff';
const TYPES = { txt: 'text/plain', csv: 'text/csv' };

export const textFile = (name: string, extension: keyof typeof TYPES, content: BlobPart): File =>
  new File([BYTE_ORDER_MARK, content], fileName(name, extension), { type: TYPES[extension] });

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

export const hasShareSheet = (): boolean => 'share' in navigator;

/** `closed`: the player closed the system's share sheet unused. */
export async function share(data: ShareData): Promise<'shared' | 'closed' | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'closed' : 'failed';
  }
}

/**
 * Says whether the file left the app. Chrome's share sheet takes `.txt` and `.csv` files but not
 * `.json`, which is downloaded.
 */
export async function shareFile(file: File): Promise<boolean> {
  const outcome = await share({ files: [file] });
  if (outcome === 'failed') downloadFile(file);
  return outcome !== 'closed';
}

/** Says whether it worked: the clipboard is missing on plain HTTP, and may be denied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
