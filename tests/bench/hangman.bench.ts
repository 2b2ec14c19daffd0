import { readFileSync } from 'node:fs';
import { createGuesser } from '../../src/games/hangman/ai/guesser';
import { boardForm } from '../../src/core/words/boardForm';
import { commonestLetter, playAll } from '../unit/hangman/support';
import { report } from './support/report';

const describe = ({ won, games, misses }) =>
  `${((100 * won) / games).toFixed(2)} % (${won} of ${games}), ${(misses / games).toFixed(2)} misses a word`;

for (const [language, alphabet] of [
  ['el', 'greek'],
  ['en', 'latin'],
]) {
  const lines = readFileSync(`public/lists/${language}/everyday.txt`, 'utf8').split('\n');
  const forms = lines.map((line) => boardForm(line.split('\t')[0]));
  const words = [...new Set(forms)].filter((word) => /^\p{L}+$/u.test(word));

  const baseline = playAll(words, alphabet, commonestLetter(words, alphabet));
  const ours = playAll(words, alphabet, createGuesser(words, alphabet));
  report(`${language}, the letter in most words`, describe(baseline));
  report(`${language}, the guesser`, describe(ours), 'no lower', ours.won >= baseline.won);
  report(`${language}, its slowest letter`, `${ours.slowestMs.toFixed(0)} ms`);

  const unknown = words.filter((_, index) => index % 5 === 0);
  const known = words.filter((_, index) => index % 5 !== 0);
  report(
    `${language}, every fifth word kept from it`,
    describe(playAll(unknown, alphabet, createGuesser(known, alphabet))),
  );
}
