import { parseArgs } from 'node:util';
import { leaveVersion1 } from '../../e2e/support/storage';

export const { values: flags, positionals: names } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});

/**
 * Measures this build and, with `--against`, another. They take turns, so that a machine that
 * speeds up or slows down favours neither. Gives each one's measurements.
 */
export async function inTurn(rounds, measure) {
  const builds = flags.against ? ['dist', flags.against] : ['dist'];
  const measured = builds.map(() => []);
  for (let round = 0; round < rounds; round++) {
    const places = round % 2 === 0 ? [...builds.keys()] : [...builds.keys()].reverse();
    for (const place of places) measured[place].push(await measure(builds[place]));
  }
  return measured;
}

/** Opens a game that version 1 could have stored, which every build reads. */
export async function openStored(page, game, record, version = 1) {
  const row = { version, revision: 1, time: 1, status: 'open', summary: {}, outcome: null };
  await leaveVersion1(page, { games: [{ ...row, id: 'stored', game, record }] });
  await page.goto(`./#/${game}?game=stored`);
}
