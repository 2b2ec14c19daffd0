// A position's key is 64 bits in two halves: the XOR of the keys of the moves that led to it and of
// the side words that they used up. The order of the moves does not matter.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

export const lowKey = (item: number): number => scramble(item ^ 0x2545f491);
export const highKey = (item: number): number => scramble(Math.imul(item, 0x9e3779b1) ^ 0x68e31da4);
