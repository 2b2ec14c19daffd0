import { describe, expect, test } from 'vitest';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { starsOf, verdictOf } from '@/games/towers/rules/ending';
import { extendRecord, firstWorldOf, newFaceToFace, worldOf } from '@/games/towers/rules/record';
import { withReady } from '@/games/towers/rules/simulation';
import { snap } from '@/games/towers/rules/spawning';
import { MODES } from '@/games/towers/rules/world';
import { at, put, runUntil, towerAt, readRecord, rowOf } from './support';

const bothReady = (record) => withReady(withReady(firstWorldOf(record), 'opponent'), 'player');
const TOP = { side: 'opponent', kind: 'plane', ...at(4, 14) };
const BOTTOM = { side: 'player', kind: 'plane', ...at(12, 18) };

describe.each(MODES)('face to face in %s', (mode) => {
  const record = newFaceToFace(mode);

  test.each(['player', 'opponent'])('nothing happens while only the %s is ready', (side) => {
    const world = withReady(withReady(firstWorldOf(record), side), side);
    expect(playOn(world, 20, {}, [TOP, BOTTOM])).toEqual([]);
    expect(world.tick).toBe(0);
  });

  test('the clock runs once both are ready, and the game is kept though nobody has spawned', () => {
    const world = bothReady(record);
    const played = extendRecord(record, world, playOn(world, 20, { opponent: opponentOf(record) }));
    expect(played).toMatchObject({ tick: 20, spawns: [] });
    expect(worldOf(readRecord(played))).toEqual(world);
  });

  test('two taps in one tick are both obeyed, the top one first too, and replay', () => {
    const world = bothReady(record);
    const played = extendRecord(record, world, playOn(world, 3600, {}, [TOP, BOTTOM]));
    expect(played.spawns).toEqual([TOP, BOTTOM].map((tap) => ({ ...tap, tick: 0 })));
    expect(worldOf(readRecord(played))).toEqual(world);
    expect(rowOf(played, world).outcome).toEqual({
      result: 'drawn',
      category: `${mode}-pair`,
      figure: 180,
    });
  });

  function lastBlows() {
    const world = bothReady(record);
    for (const tower of world.towers) tower.hitPoints = tower.colour === 'green' ? 1 : 0;
    put(world, 'plane', 2, 18);
    return world;
  }

  test('each side is told the end as it sees it, and nobody earns stars', () => {
    const world = lastBlows();
    expect(verdictOf(world, 'player')).toBeNull();
    runUntil(world);
    expect(verdictOf(world, 'player')).toEqual({
      result: 'won',
      cause: 'green',
      ours: 1,
      theirs: 0,
    });
    expect(verdictOf(world, 'opponent')).toEqual({
      result: 'lost',
      cause: 'green',
      ours: 0,
      theirs: 1,
    });
    expect(starsOf(world)).toBe(0);
  });

  test('both green towers falling together is a draw', () => {
    const world = lastBlows();
    put(world, 'plane', 14, 14);
    runUntil(world);
    expect(world.ending).toEqual({ result: 'drawn', cause: 'bothGreens' });
  });
});

test('in Classic, time running out is a draw however far ahead one side is', () => {
  const world = bothReady(newFaceToFace('classic'));
  towerAt(world, 3, 6).hitPoints = 0;
  runUntil(world);
  expect(world.ending).toEqual({ result: 'drawn', cause: 'clock' });
});

test('a tap from the top snaps within the top half', () => {
  const world = firstWorldOf(newFaceToFace('classic'));
  expect(snap(world, 'opponent', at(6.9, 10.9)).value).toEqual(at(6, 10));
  expect(snap(world, 'opponent', at(8, 22)).error).toBe('otherHalf');
});

test('Classic keeps its three kinds, whatever hands were picked', () => {
  const hands = { player: ['ruler'], opponent: ['blot'] };
  expect(newFaceToFace('battle', hands).hands).toEqual(hands);
  expect(newFaceToFace('classic', hands)).toEqual(newFaceToFace('classic'));
});
