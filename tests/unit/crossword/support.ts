import { readdirSync, readFileSync } from 'node:fs';
import { unpackEntries } from '@/core/words/packedEntries';

/** The entries of the 16 built-in themes. */
export const THEMES = ['el', 'en'].flatMap((language) =>
  readdirSync(`public/lists/${language}`)
    .filter((file) => !/^(everyday|classic)/.test(file))
    .sort()
    .map((file) => ({
      language,
      entries: unpackEntries(readFileSync(`public/lists/${language}/${file}`, 'utf8').trim()),
    })),
);

/** Reads a grid as a pupil would, knowing nothing of how it was made. */
export function inspect(rows) {
  const columns = [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(''));
  const runs = [...rows, ...columns].flatMap((line) => line.match(/[^.]{2,}/g) ?? []);
  const filled = rows.flatMap((row, r) => [...row].flatMap((c, k) => (c === '.' ? [] : [[r, k]])));
  const unseen = new Set(filled.map(String));
  function flood([row, col]) {
    if (!unseen.delete(String([row, col]))) return false;
    for (const by of [-1, 1])
      [
        [row + by, col],
        [row, col + by],
      ].forEach(flood);
    return true;
  }
  return {
    runs: runs.sort(),
    pieces: filled.filter(flood).length,
    cells: rows.length * columns.length,
    crossings: runs.join('').length - filled.length,
  };
}
