import { parseArgs } from 'node:util';
import { makeCrossword } from '@/core/puzzles/crossword';
import { MOST_JOINED } from '@/core/puzzles/generator';
import { gridWordOf } from '@/core/puzzles/gridWord';
import { rowsOf } from '@/core/puzzles/layout';
import { playedWords } from '@/core/words/played';
import { asLines, readListFile, refuse } from './listFile';

const USAGE = 'Usage: bun run crossword FILE [--seed N], where N is a whole number';

function readArguments(): { path: string; seed: number } {
  const { values, positionals } = parseArgs({
    options: { seed: { type: 'string', default: '1' } },
    strict: false,
  });
  const [path, ...others] = positionals;
  const { seed, ...unknown } = values;
  const isSeed = typeof seed === 'string' && /^-?\d{1,15}$/.test(seed);
  if (!path || !isSeed || others.length + Object.keys(unknown).length > 0) refuse(USAGE);
  return { path, seed: Number(seed) };
}

const { path, seed } = readArguments();
const { language, ...list } = await readListFile(path);
const entries = playedWords(list.entries, language);
if (entries.length > MOST_JOINED)
  refuse(
    `One grid holds up to ${MOST_JOINED} words, and the file has ${entries.length}. Split it.`,
  );

const { words, leftOut } = makeCrossword(
  entries.map(({ spelling }) => gridWordOf({ spelling }, language)),
  seed,
);
process.stdout.write(asLines(rowsOf(words)));
process.stderr.write(
  asLines(leftOut.map(({ word, spelling }) => `Not joined: ${word} (${spelling})`)),
);
