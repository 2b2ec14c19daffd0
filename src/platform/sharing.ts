const LONGEST_STEM = 60;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** A name that every system accepts, from any text. */
export function fileName(text: string, extension: string): string {
  const plain = text.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ');
  const stem = Array.from(plain).slice(0, LONGEST_STEM).join('');
  return `${stem.replace(/^[. ]+|[. ]+$/g, '') || 'tetradio'}.${extension}`;
}

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

export const hasShareSheet = (): boolean => 'share' in navigator;

/** Says whether the system's share sheet opened. Closing it unused is the player's own choice. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Chrome's share sheet takes `.txt` and `.csv` files but not `.json`, which is downloaded. */
export async function shareFile(file: File): Promise<void> {
  if (!(await share({ files: [file] }))) downloadFile(file);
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
