import { seededRandom, type Random } from '@/core/lib/random';

const randomWords = (count: number): Uint32Array => crypto.getRandomValues(new Uint32Array(count));

export const freshSeed = (): number => randomWords(1)[0] ?? 0;

export const freshRandom = (): Random => seededRandom(freshSeed());

/**
 * An id is 64 random bits. `randomUUID` is missing on plain HTTP, which a classroom's network may
 * use.
 */
export const freshId = (): string =>
  Array.from(randomWords(2), (word) => word.toString(36).padStart(7, '0')).join('');
