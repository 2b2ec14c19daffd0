import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// This is single-shot HPKE in base mode (RFC 9180), with X25519, HKDF-SHA256 and ChaCha20-Poly1305.
// The browser's own cryptography is missing on plain HTTP, which a classroom's network may use.

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const BASE_MODE = Uint8Array.of(0);
const NOTHING = new Uint8Array();
const KEM_SUITE = concatBytes(utf8ToBytes('KEM'), Uint8Array.of(0, 0x20));
const SUITE = concatBytes(utf8ToBytes('HPKE'), Uint8Array.of(0, 0x20, 0, 1, 0, 3));

/** What both sides must agree on: the application's label, and any associated data. */
export interface Context {
  readonly info: Uint8Array;
  readonly aad?: Uint8Array;
}

interface Kdf {
  extract(salt: Uint8Array, label: string, material: Uint8Array): Uint8Array;
  expand(key: Uint8Array, label: string, info: Uint8Array, length: number): Uint8Array;
}

function labelledKdf(suite: Uint8Array): Kdf {
  const labelled = (label: string, data: Uint8Array): Uint8Array =>
    concatBytes(utf8ToBytes('HPKE-v1'), suite, utf8ToBytes(label), data);
  return {
    extract: (salt, label, material) => extract(sha256, labelled(label, material), salt),
    expand: (key, label, info, length) =>
      expand(sha256, key, concatBytes(Uint8Array.of(0, length), labelled(label, info)), length),
  };
}

/** Derives the shared secret (section 4.1), and from it the key and the nonce (section 5.1). */
function cipherOf(
  dh: Uint8Array,
  publicKeys: Uint8Array,
  { info, aad }: Context,
): ReturnType<typeof chacha20poly1305> {
  const [kem, kdf] = [labelledKdf(KEM_SUITE), labelledKdf(SUITE)];
  const extracted = kem.extract(NOTHING, 'eae_prk', dh);
  const shared = kem.expand(extracted, 'shared_secret', publicKeys, KEY_BYTES);
  const secret = kdf.extract(shared, 'secret', NOTHING);
  const schedule = concatBytes(
    BASE_MODE,
    kdf.extract(NOTHING, 'psk_id_hash', NOTHING),
    kdf.extract(NOTHING, 'info_hash', info),
  );
  const key = kdf.expand(secret, 'key', schedule, KEY_BYTES);
  return chacha20poly1305(key, kdf.expand(secret, 'base_nonce', schedule, NONCE_BYTES), aad);
}

export const publicKeyOf = (secretKey: Uint8Array): Uint8Array => x25519.getPublicKey(secretKey);

/**
 * Gives the ephemeral public key and then the ciphertext, or nothing if `recipient` is no valid key.
 * `ephemeral` must be random, and must never be used again.
 */
export function encrypt(
  plaintext: Uint8Array,
  { recipient, ephemeral }: { recipient: Uint8Array; ephemeral: Uint8Array },
  context: Context,
): Uint8Array | undefined {
  try {
    const sender = publicKeyOf(ephemeral);
    const dh = x25519.getSharedSecret(ephemeral, recipient);
    const cipher = cipherOf(dh, concatBytes(sender, recipient), context);
    return concatBytes(sender, cipher.encrypt(plaintext));
  } catch {
    return undefined;
  }
}

/** Gives nothing if the message was changed, or was encrypted for another key. */
export function decrypt(
  message: Uint8Array,
  secretKey: Uint8Array,
  context: Context,
): Uint8Array | undefined {
  try {
    const sender = message.subarray(0, KEY_BYTES);
    const dh = x25519.getSharedSecret(secretKey, sender);
    const cipher = cipherOf(dh, concatBytes(sender, publicKeyOf(secretKey)), context);
    return cipher.decrypt(message.subarray(KEY_BYTES));
  } catch {
    return undefined;
  }
}
