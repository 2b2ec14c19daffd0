import { hasGreek } from '@/core/words/alphabet';
import { isAnyArticle } from '@/core/words/articles';
import { isGrammar } from '@/core/words/grammar';
import { MOST_ROWS } from '@/core/words/limits';
import { most, SAMPLE_LENGTH, SAMPLE_ROWS } from '@/core/words/sampling';
import { tidySettings } from '@/core/words/settings';
import { wordCount } from './cells';
import type { Guess } from './columns';
import { correctedRoles } from './corrections';
import { Collector } from './entries';
import { habitsOf } from './habits';
import { languageOfLabel } from './labels';
import type { Choices, Content, Doubt, Findings, Line, OnProgress, PageLine } from './reading';
import { FRAME, guessRoles, meaningTurnOf } from './roles';
import { linesOf } from './shapes';

/** The page shows the first lines, and then a few of each shape that it has not shown yet. */
const PAGE = { first: SAMPLE_ROWS, ofEachShape: 3, most: 2 * SAMPLE_ROWS, pieces: 30 };
const LINES_PER_REPORT = 20_000;
/** A file with more shapes has no pattern to find, and each guess takes time. */
const MOST_SHAPES = 500;
const AS_WORDS: Guess = { roles: ['word'] };

function shown(line: Line, roles: PageLine['roles']): PageLine {
  const pieces = line.pieces.slice(0, PAGE.pieces).map((piece) => piece.slice(0, SAMPLE_LENGTH));
  return {
    ...line,
    pieces,
    gaps: line.gaps?.slice(0, PAGE.pieces - 1),
    roles: roles.slice(0, PAGE.pieces),
  };
}

/** The headings of a verb table, and the language that the words' own heading names. */
function readHeader(
  page: readonly PageLine[],
): Pick<Findings, 'language'> & { headings: string[] } {
  const { header = [], roles = [], pieces = [] } = page.find((line) => line.header) ?? {};
  const word = roles.indexOf('word');
  const forms = header.filter(
    (_, at) => roles[at] === 'form' && !isGrammar(pieces[at]!) && !isAnyArticle(pieces[at]!.trim()),
  );
  return {
    language: languageOfLabel(header[word] ?? ''),
    headings: forms.length > 0 ? [header[word] ?? '', ...forms] : [],
  };
}

/** Reads each line by the roles of its shape. It gives nothing for far more entries than a list holds. */
export function readLines(
  content: Content,
  choices: Choices,
  onProgress?: OnProgress,
): Findings | undefined {
  const habits = habitsOf(content, choices.separator);
  const head = [...linesOf(content.slice(0, 3 * SAMPLE_ROWS), habits)].slice(0, SAMPLE_ROWS);
  const sample = head.filter(({ kind }) => !FRAME.includes(kind));
  const meaningTurn = meaningTurnOf(sample);
  const collector = new Collector(habits.areSpaced);
  const shapes = new Map<string, { guess: Guess; count: number }>();
  const doubts = new Set<Doubt>(meaningTurn === undefined ? [] : ['turns']);
  const page: PageLine[] = [];
  let [lineCount, entryShapes] = [0, 0];

  function meet(line: Line): { guess: Guess; count: number } {
    const alike = head.filter(({ shape }) => shape === line.shape);
    // A later table takes its words in the alphabet of the first.
    const words = page.flatMap(({ pieces, roles }) => pieces[roles.indexOf('word')] ?? []);
    const isGreek = words.length > 1 ? most(words, hasGreek) : undefined;
    const guess = guessRoles(alike.length > 0 ? alike : [line], sample, habits, isGreek);
    const isTitle =
      line.number === sample[0]?.number && alike.length === 1 && guess.roles.join() === 'heading';
    if (isTitle && wordCount(line.pieces[0]!) < 3 && !habits.areMarked && !habits.arePairs)
      doubts.add('firstLine');
    if (!isTitle && !FRAME.includes(line.kind) && ++entryShapes > 1) doubts.add('shapes');
    if (guess.doubt) doubts.add(guess.doubt);
    const met = { guess, count: 0 };
    shapes.set(line.shape, met);
    return met;
  }

  for (const line of linesOf(content, habits)) {
    if (lineCount++ % LINES_PER_REPORT === 0) onProgress?.(line.number / content.length);
    const shape =
      shapes.get(line.shape) ??
      (shapes.size < MOST_SHAPES ? meet(line) : { guess: AS_WORDS, count: Infinity });
    const takesTurns =
      meaningTurn !== undefined && line.turn !== undefined && !FRAME.includes(line.kind);
    const byTurn = line.turn !== meaningTurn ? 'word' : collector.count > 0 ? 'meaning' : 'heading';
    const roles = correctedRoles(
      line,
      takesTurns ? [byTurn] : shape.guess.roles,
      choices.corrections ?? [],
    );
    collector.add(line, roles);
    if (collector.count > MOST_ROWS) return undefined;
    const isNew = shape.count++ < PAGE.ofEachShape && page.length < PAGE.most;
    if (page.length < PAGE.first || isNew) page.push(shown(line, roles));
  }

  const { sections, skipped } = collector.finish();
  const { language, headings } = readHeader(page);
  const [, first, second] = sections;
  const opensFile = sections[0]!.entries.length === 0 && !!first;
  const isOneOfMany = first?.entries.length && second && page[0]?.kind !== 'title';
  return {
    sections,
    skipped,
    doubts: [...doubts],
    page,
    hiddenLines: lineCount - page.length,
    title: opensFile && !isOneOfMany ? first.name || undefined : undefined,
    language,
    settings: tidySettings({ rule: collector.rule, formHeadings: headings }),
  };
}
