const SEAL_BYTES = 4;

/** This is FNV-1a. `crypto.subtle` is missing on plain HTTP, and only accidents need catching. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** Puts a checksum in front of the contents, so that the file can vouch for itself. */
export function sealed(contents: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(SEAL_BYTES + contents.length);
  new DataView(file.buffer).setUint32(0, checksum(contents));
  file.set(contents, SEAL_BYTES);
  return file;
}

/** The checksum that a sealed file claims. It also tells one edition of the file from another. */
export const sealOf = (file: Uint8Array): number =>
  new DataView(file.buffer, file.byteOffset).getUint32(0);

export const contentsOf = (file: Uint8Array): Uint8Array => file.subarray(SEAL_BYTES);

export const isIntact = (file: Uint8Array): boolean =>
  file.length >= SEAL_BYTES && sealOf(file) === checksum(contentsOf(file));
