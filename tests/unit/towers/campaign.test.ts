import { describe, expect, test } from 'vitest';
import { hintOf } from '@/games/towers/ai/guard';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { GUARD } from '@/games/towers/ai/skill';
import { campaignOf, dealHand, handicapsOf, isLesson } from '@/games/towers/rules/campaign';
import { FIRST_HAND, KINDS } from '@/games/towers/rules/kinds';
import { starsOf } from '@/games/towers/rules/ending';
import { extendRecord, firstWorldOf, newStage, worldOf } from '@/games/towers/rules/record';
import { isRush } from '@/games/towers/rules/spawning';
import { STAGES } from '@/games/towers/rules/stages';
import { secondsLeft } from '@/games/towers/rules/world';
import { casual, skilled } from '../../../scripts/balance/games';
import { at, blowsIn, put, runUntil, towerAt, worldWith, readRecord, rowOf } from './support';

const stage = (id) => STAGES.find((each) => each.id === id);
const played = (id, stars, result = 'won') => ({
  outcome: result && { result },
  summary: { stage: id, stars },
});
const openPages = ({ pages }) => pages.filter(({ isOpen }) => isOpen).length;

describe('the campaign', () => {
  test('begins with one open stage and the first three kinds', () => {
    const campaign = campaignOf([]);
    expect([openPages(campaign), campaign.next, campaign.kinds]).toEqual([
      1,
      STAGES[0],
      FIRST_HAND,
    ]);
  });

  test('keeps the best stars of a stage, and opens the next', () => {
    const campaign = campaignOf([played('pencils', 1), played('pencils', 3), played('pencils', 2)]);
    expect([campaign.pages[0].stars, openPages(campaign), campaign.next.id]).toEqual([
      3,
      2,
      'planes',
    ]);
  });

  test('counts no loss, draw, open game, free game or unknown stage', () => {
    const free = { outcome: { result: 'won' }, summary: { clock: '1:00' } };
    const games = ['lost', 'drawn', null].map((result) => played('pencils', 3, result));
    expect(campaignOf([...games, free, played('gone', 3)])).toEqual(campaignOf([]));
  });

  test('gives a kind for winning its stage, and all six by the end', () => {
    expect(campaignOf([played('ruler', 1)]).kinds).toEqual([...FIRST_HAND, 'ruler']);
    const done = campaignOf(STAGES.map(({ id }) => played(id, 1)));
    expect([done.kinds.toSorted(), done.next]).toEqual([KINDS.toSorted(), undefined]);
  });

  test('hands the player only kinds that are won, or that the stage is about', () => {
    for (const [index, { hands }] of STAGES.entries()) {
      const { kinds } = campaignOf(STAGES.slice(0, index + 1).map(({ id }) => played(id, 1)));
      expect(kinds).toEqual(expect.arrayContaining(hands.player));
    }
    expect(new Set(STAGES.map(({ id }) => id)).size).toBe(STAGES.length);
  });

  test('names what favours the opponent', () => {
    expect(['pencils', 'fortress', 'breach'].map((id) => handicapsOf(stage(id)))).toEqual([
      [],
      ['tougherTowers'],
      ['redDown'],
    ]);
  });

  test('deals the computer three different kinds of those won', () => {
    const won = [...FIRST_HAND, 'blot'];
    const hands = new Set(Array.from({ length: 40 }, (_, seed) => dealHand(won, seed).join()));
    expect([...hands].toSorted()).toEqual([
      'eraser,plane,blot',
      'pencil,eraser,blot',
      'pencil,eraser,plane',
      'pencil,plane,blot',
    ]);
  });
});

test.each(STAGES)('stage $id is played to an end, stored and read back', (each) => {
  const record = newStage(each, 5);
  const world = firstWorldOf(record);
  // Looking ahead is slow to simulate, and a record does not care who gave its orders.
  const opponent = skilled(Math.min(each.skill, GUARD))(5);
  const opening = { side: 'player', kind: each.hands.player[0], ...at(4, 18) };
  const events = playOn(world, 3600, { player: casual(1), opponent }, [opening]);
  const stored = JSON.parse(JSON.stringify(extendRecord(record, world, events)));
  expect(worldOf(readRecord(stored))).toEqual(world);
  expect(rowOf(record, world).outcome.category).toBe('campaign');
});

test.each(STAGES.filter(isLesson))(
  'following the hints of lesson $id beats its threat, and earns stars',
  (lesson) => {
    const record = newStage(lesson, 1);
    const world = firstWorldOf(record);
    const opening = { side: 'player', ...hintOf(world) };
    const events = playOn(world, 3600, { player: hintOf, opponent: opponentOf(record) }, [opening]);
    expect(
      blowsIn(events).some(({ isOnPrey, victim }) => isOnPrey && victim.side === 'opponent'),
    ).toBe(true);
    const row = rowOf(record, world);
    expect(campaignOf([row]).pages[STAGES.indexOf(lesson)].stars).toBeGreaterThan(0);
  },
);

describe('the twist', () => {
  const twisted = (twist) => worldWith('battle', { twist });

  test('of a bridge that is out sends walkers round by the other', () => {
    const world = twisted({ type: 'bridgeOut', lane: 3000 });
    const eraser = put(world, 'eraser', 0, 18);
    runUntil(world, () => eraser.y < 16_000);
    expect(Math.abs(eraser.x - 13_000)).toBeLessThan(1000);
  });

  test('of holding out is won when its short clock ends, however far behind', () => {
    const world = twisted({ type: 'holdOut', seconds: 60 });
    expect(secondsLeft(world)).toBe(60);
    towerAt(world, 3, 26).hitPoints = 0;
    put(world, 'pencil', 2, 18);
    runUntil(world);
    expect([world.tick, world.ending, starsOf(world)]).toEqual([
      1200,
      { result: 'won', cause: 'heldOut' },
      2,
    ]);
  });

  test('of a red tower that is down costs no star', () => {
    const world = twisted({ type: 'redDown', side: 'player', lane: 13_000 });
    expect(world.towers.map(({ hitPoints }) => hitPoints)).toEqual([300, 0, 500, 300, 300, 500]);
    expect(starsOf({ ...world, ending: { result: 'won', cause: 'green' } })).toBe(3);
  });

  test('of quiet towers lets a lone pencil fell one unhurt', () => {
    const world = twisted({ type: 'quietTowers' });
    const pencil = put(world, 'pencil', 2, 18);
    runUntil(world, () => towerAt(world, 3, 6).hitPoints === 0);
    expect(pencil.hitPoints).toBe(60);
  });

  test('of an early rush brings it forward', () => {
    const world = twisted({ type: 'earlyRush', seconds: 45 });
    expect([899, 900].map((tick) => isRush({ ...world, tick }))).toEqual([false, true]);
  });
});
