import { describe, expect, it } from 'vitest';
import { withCorrections } from '@/games/duel/rules/match';
import { lastStateOf } from '@/games/duel/rules/turns';
import { guideGame } from '@/games/duel/screens/game/guideGame';

const record = guideGame('en');
const match = {
  ...record,
  moves: record.moves.slice(0, 2),
  entries: Object.fromEntries(record.words.map((word) => [word, { spelling: word.toLowerCase() }])),
  opponent: 'easy',
  seat: 0,
};
const correct = (game, old, now) =>
  withCorrections(game, (entry) => (entry.spelling === old ? now : entry), 'en');

describe('a correction to the list', () => {
  it('changes a clue and leaves the words alone', () => {
    const game = correct(match, 'teacher', { spelling: 'teacher', clue: 'δάσκαλος' });
    expect(game.entries.TEACHER).toEqual({ spelling: 'teacher', clue: 'δάσκαλος' });
    expect(game.words).toEqual(match.words);
  });

  it('replaces a word that has not been played', () => {
    const game = correct(match, 'monkeys', { spelling: 'donkeys' });
    expect([...lastStateOf(game).position.wordsLeft]).toEqual(['DONKEYS', 'CITY', 'TABLET', 'AS']);
    expect(game.entries.DONKEYS).toEqual({ spelling: 'donkeys' });
    expect(game.entries).not.toHaveProperty('MONKEYS');
  });

  it.each([
    ['is on the board', match, 'teacher', 'teachers'],
    ['a friend holds too', { ...match, opponent: 'friend' }, 'monkeys', 'donkeys'],
    ['would be dealt twice', match, 'monkeys', 'city'],
    ['would not fit the board', match, 'monkeys', 'monkeymonkeys'],
  ])('marks a word that %s, and keeps the game', (_, before, old, spelling) => {
    const game = correct(before, old, { spelling });
    expect(game.entries[old.toUpperCase()]).toEqual({ spelling, isRespelt: true });
    expect(lastStateOf(game)).toEqual(lastStateOf(before));
  });

  it('spares a removed word, and one that topped the deal up', () => {
    expect(correct(match, 'city', undefined)).toBe(match);
    const toppedUp = { ...match, ownWords: ['TEACHER'] };
    expect(correct(toppedUp, 'city', { spelling: 'cities' })).toBe(toppedUp);
  });
});
