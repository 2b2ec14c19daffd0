import { practiceGame } from '@/games/practice/game';
import { deal } from '@/games/practice/rules/deal';
import { turnOf } from '@/games/practice/rules/round';
import { replayed } from '@/core/lib/game';
import { afterMove } from '@/core/lib/turns';
import { remember } from '@/core/memory/wordMemory';
import { unpackEntries } from '@/core/words/packedEntries';

export const listOf = (language, ...lines) => ({
  language,
  entries: unpackEntries(lines.join('\n').replaceAll(' = ', '\t')),
});

export const WEEK = listOf(
  'el',
  ...'χειμώνας σχολείο γειτονιά ευχαριστώ θάλασσα παίζω ποτάμι όμως ώμος οικογένεια αυτοκίνητο φεγγάρι κύμα ήλιος βιβλίο'.split(
    ' ',
  ),
);

export const start = (list, memory, day, random) =>
  replayed(practiceGame, {
    list: { id: 'week', name: 'Week', edition: 1 },
    ...deal(list, memory, day, random),
    moves: [],
  });

export function rightAnswer({ word, question, mistake }) {
  if (mistake !== null || question.step === 'write') return word.spelling;
  return question.right ?? question.gap?.hidden ?? '';
}

/** Plays a round to its end, and adds its answers to `memory`. */
export function playRound(round, memory, day, answer = rightAnswer) {
  let played = round;
  for (let turn; (turn = turnOf(played.state));)
    played = afterMove(practiceGame, played, answer(turn)).value;
  for (const each of practiceGame.answers(played)) {
    const word = remember(memory.get(each.subject), each, day);
    if (word) memory.set(each.subject, word);
  }
  return played;
}
