import { sum } from '@/core/lib/numbers';
import { hardSpots } from '@/core/questions/hardSpots';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { most, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { WORD, wordInSentence } from '@/core/words/sentences';
import { tidyEntry, tidyName } from '@/core/words/tidy';
import { cellsOf, isBlank } from './cells';
import { correctedRoles } from './corrections';
import { cut, GAP, isLittleWord, isProse, withoutMarker } from './pieces';
import type { Choices, Content, Findings, PageLine } from './reading';

const SUGGESTED_WORDS = 12;
const SHORTEST_SUGGESTED = 5;
/** Words are picked from the first few pages of a longer text. */
const LONGEST_TEXT = 20_000;
/** A wrapped line is about as long as the others, and a title is shorter than this. */
const LONGEST_TITLE = 45;
const SENTENCE_END = /\p{Ll}[.!?;…]["”»]?(?= \P{Ll}|\s*$)/gu;

const linesOf = (content: Content): string[] =>
  content.map((line) => cellsOf(line).join(' ').trim());

/** Paragraphs and wrapped lines are running text. A sentence a line is a dictation as it stands. */
export function isRunningText(content: Content): boolean {
  const sample = content.slice(0, SAMPLE_ROWS).filter((line) => !isBlank(line));
  if (sample.some((line) => cellsOf(line).length > 1)) return false;
  const lines = linesOf(sample).map((line) => line.slice(0, 10 * SAMPLE_LENGTH));
  const isEntry = (line: string): boolean => {
    const { pieces, gaps } = cut(line, [GAP]);
    return (
      line.includes('___') ||
      line.startsWith(':') ||
      (gaps.length > 0 && pieces[0]!.split(' ').length < 6)
    );
  };
  const long = lines.filter((line) => line.split(' ').length > 5 && !isEntry(line));
  const endsIn = (line: string): number => line.match(SENTENCE_END)?.length ?? 0;
  return (
    long.length * 2 >= lines.length &&
    sum(long.map(endsIn)) > 1 &&
    shareOf(long.join(' ').split(' ', SAMPLE_LENGTH), isLittleWord) > 0.1 &&
    !most(long, (line) => isProse(line) && endsIn(line) <= 1)
  );
}

/** Joins the lines that a page has wrapped, and the words that it has broken. */
function paragraphsOf(lines: readonly string[]): string[] {
  const paragraphs: string[] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? '';
    const goesOn = above && line && (above.length > LONGEST_TITLE || /^\p{Ll}/u.test(line));
    if (!goesOn) paragraphs.push(withoutMarker(line));
    else
      paragraphs.push(
        `${paragraphs.pop() ?? ''}\n${line}`
          .replace(/(?<=\p{L})-\n(?=\p{Ll})/u, '')
          .replace('\n', ' '),
      );
  }
  return paragraphs.filter(Boolean);
}

/** The words with the most places to go wrong in. A name is seldom what is being taught. */
function hardestWords(words: readonly string[], language: ListLanguage): string[] {
  const conventions = { language, accents: true, capitals: true, keys: '' };
  const usable = words.filter(
    (word) => word.length >= SHORTEST_SUGGESTED && /^\p{Ll}+$/u.test(word),
  );
  return [...new Set(usable)]
    .map((word) => ({
      word,
      score: sum(hardSpots(word, conventions).map(({ hardness }) => hardness)) + word.length,
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.min(SUGGESTED_WORDS, Math.ceil(words.length / 6)))
    .map(({ word }) => word);
}

/** Takes the picked words of a text, each with its sentence, or its sentences whole. */
export function readRunningText(
  content: Content,
  choices: Choices,
  takesSentences: boolean,
): Findings {
  const all = linesOf(content).join('\n');
  const text = all.length > LONGEST_TEXT ? all.slice(0, all.lastIndexOf(' ', LONGEST_TEXT)) : all;
  const paragraphs = paragraphsOf(text.split('\n'));
  const words = paragraphs.join('\n').match(WORD) ?? [];
  const language = choices.language ?? guessLanguage(words);
  const segmenter = new Intl.Segmenter(LANGUAGE_FACTS[language].tag, { granularity: 'sentence' });
  const sentences = paragraphs.flatMap((paragraph) =>
    Array.from(segmenter.segment(paragraph), ({ segment }) => segment.trim()),
  );
  const [first = ''] = sentences;
  const title =
    sentences.length > 1 && first.length <= LONGEST_TITLE && !/[.!?;]/.test(first)
      ? first
      : undefined;
  const picked = new Set(choices.picked ?? hardestWords(words, language));

  const page = sentences.map((sentence, number): PageLine => {
    const line = { number, kind: 'prose', shape: 'prose' } as const;
    if (takesSentences) {
      const whole = { ...line, pieces: [sentence] };
      return {
        ...whole,
        roles: correctedRoles(
          whole,
          [sentence === title ? 'heading' : 'word'],
          choices.corrections ?? [],
        ),
      };
    }
    // The piece before the first word is empty, so that an opening quote has a gap to stand in.
    const pieces = ['', ...(sentence.match(WORD) ?? [])];
    const roles = pieces.map((word) => (picked.has(word.toLowerCase()) ? 'word' : 'none'));
    return { ...line, pieces, gaps: sentence.split(WORD), roles };
  });
  const seen = new Set<string>();
  const isFirst = (word: string): boolean =>
    !seen.has(word.toLowerCase()) && !!seen.add(word.toLowerCase());
  const entries = page
    .toSorted(
      (a, b) => Number(sentences[a.number] === title) - Number(sentences[b.number] === title),
    )
    .flatMap(({ number, pieces, roles }) =>
      pieces
        .filter((piece, at) => roles[at] === 'word' && isFirst(piece))
        .map((piece) =>
          takesSentences ? { spelling: piece } : wordInSentence(piece, sentences[number]!),
        ),
    );
  return {
    sections: [
      { name: '', entries: entries.map(({ spelling, clue }) => tidyEntry(spelling, clue)) },
    ],
    doubts: ['text'],
    page,
    hiddenLines: text === all ? 0 : all.slice(text.length).split('\n').length,
    title: title && tidyName(title.replace(/^#+/, '')),
    language,
  };
}
