import { expect, test } from 'vitest';
import { addToMemory } from '@/core/memory/wordMemory';

test('a word was first met on its earliest day, in whatever order its answers are folded', () => {
  const memory = new Map();
  const answer = { source: 'practice/week', subject: 'en/cat', step: 'write', result: 'right' };
  for (const day of [501, 500, 502]) addToMemory(memory, answer, day);
  expect([...memory.values()].map(({ since }) => since)).toEqual([500]);
});
