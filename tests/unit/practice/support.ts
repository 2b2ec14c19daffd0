import { practiceGame } from '@/games/practice/game';
import { dealToday } from '@/core/memory/today';
import { judge, turnOf } from '@/core/questions/round';
import { replayed } from '@/core/lib/game';
import { afterMove } from '@/core/lib/turns';
import { addToMemory } from '@/core/memory/wordMemory';
import { writtenForm } from '@/core/words/word';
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

export const SOURCE = { id: 'week', edition: 1 };

export const roundOf = ({ words, rule }) =>
  replayed(practiceGame, { list: { id: 'week', name: 'Week' }, words, rule, moves: [] });

export const start = (list, memory, today, random) =>
  roundOf(dealToday({ ...list, source: SOURCE }, [], { memory, today, retired: [] }, random));

export function rightAnswer({ word, question, mistake }) {
  const { parts } = mistake ? word.questions.at(-1) : question;
  if (parts)
    return parts.map((part) =>
      part === 'meaning' ? word.clue : writtenForm(word.spelling, word.conventions.language, part),
    );
  return question.right ?? question.gap?.hidden ?? '';
}

/** The game after an answer, which is a text or a text for each box. */
export function answered(played, texts) {
  const turn = turnOf(played.state);
  const asked = turn.mistake ? { ...turn, question: turn.word.questions.at(-1) } : turn;
  return afterMove(practiceGame, played, judge(asked, [texts].flat()));
}

/** Plays a round to its end, and adds its answers to `memory`. */
export function playRound(round, memory, day, answer = rightAnswer) {
  let played = round;
  for (let turn; (turn = turnOf(played.state));) played = answered(played, answer(turn)).value;
  for (const each of practiceGame.answers(played)) addToMemory(memory, each, day);
  return played;
}
