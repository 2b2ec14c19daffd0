import { unguardFormulas } from '@/core/words/csv';
import type { ListSettings } from '@/core/words/entry';
import { tidySettings } from '@/core/words/settings';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { SAMPLE_LENGTH, SAMPLE_ROWS } from '@/core/words/sampling';
import { tidyEntry, tidyName } from '@/core/words/tidy';
import { isFormField } from './asides';
import { blocksOf } from './blocks';
import { isBlank, isFilled, rowText } from './cells';
import { doubtsOf } from './doubts';
import { Collector, type OnProgress } from './entries';
import { languageOfLabel } from './labels';
import { planOf, type Plan } from './plan';
import type { Choices, Interpretation, Table } from './reading';
import { tableOfText } from './rows';

/** A text that is yet to be split, or what came in cells. */
export type Content = string | Table;

function titleOf({ table, top }: Plan): string | undefined {
  const row = table.rows.slice(0, top.start).find((each) => !isBlank(each) && !isFormField(each));
  if (!row || row === top.header) return undefined;
  const text = unguardFormulas(table.delimiter === ' ' ? row.join(' ') : rowText(row));
  return tidyName(text.replace(/^#+ ?|^([^#].*):$/, '$1')) || undefined;
}

function spellingsOf({ top, layout, companions }: Plan): string[] {
  const articles = companions.find(({ kind }) => kind === 'article')?.index ?? -1;
  const cells = top.sample.flatMap((row) =>
    layout.isEveryCellAWord
      ? row.slice(0, SAMPLE_ROWS)
      : `${row[articles] ?? ''} ${row[layout.wordColumn] ?? ''}`,
  );
  return cells
    .filter(isFilled)
    .slice(0, SAMPLE_ROWS)
    .map((cell) => tidyEntry(cell.slice(0, SAMPLE_LENGTH)).spelling);
}

/** A header's word for it counts, unless the letters say otherwise. */
function languageOf(plans: readonly Plan[], { top, layout }: Plan): ListLanguage {
  const guessed = guessLanguage(plans.flatMap(spellingsOf));
  const named = languageOfLabel(top.header?.[layout.wordColumn] ?? '') ?? guessed;
  return LANGUAGE_FACTS[named].alphabet === LANGUAGE_FACTS[guessed].alphabet ? named : guessed;
}

function settingsOf(first: Plan, { top, layout, companions }: Plan): ListSettings | undefined {
  const lines = first.table.rows.slice(0, first.top.start).map(rowText);
  const forms = companions.filter(({ kind, isGrammar }) => kind !== 'article' && !isGrammar);
  const columns = forms.length > 0 ? [layout.wordColumn, ...forms.map(({ index }) => index)] : [];
  return tidySettings({
    rule: lines.map((line) => /^(?:rule|κανόνας)[:,] ?(.+)/i.exec(line)?.[1]).find(Boolean),
    formHeadings: columns.map((index) => top.header?.[index] ?? ''),
  });
}

/** The player's choices are about the largest table. The others take their words in its alphabet. */
function plansOf(blocks: readonly Table[], choices: Choices): { plans: Plan[]; main: Plan } {
  const guesses = blocks.map((block) => planOf(block, {}));
  const sizes = guesses.map(({ top }) => top.sample.length);
  const first =
    guesses.find(({ top }) => top.sample.length * 3 > Math.max(...sizes)) ?? guesses[0]!;
  const main = Object.keys(choices).length > 0 ? planOf(first.table, choices) : first;
  const kind = main.columns[main.layout.wordColumn]?.kind;
  const alphabet = kind === 'greek' || kind === 'latin' ? kind : undefined;
  const looksOf = ({ columns }: Plan): string => columns.map((column) => column.kind).join();
  const plans = guesses.map((guess) => {
    if (guess === first) return main;
    const shared =
      looksOf(guess) === looksOf(first) ? { ...choices, keepsFirstRow: undefined } : {};
    return planOf(guess.table, shared, alphabet);
  });
  return { plans, main };
}

/** One reading, by these choices and otherwise by guesses. Nothing, past the limit of entries. */
export function interpret(
  content: Content,
  choices: Choices,
  onProgress?: OnProgress,
): Interpretation | undefined {
  const table = typeof content === 'string' ? tableOfText(content, choices.separator) : content;
  const { plans, main } = plansOf(blocksOf(table, !choices.separator), choices);
  const language = choices.language ?? table.stamp?.language ?? languageOf(plans, main);
  const collector = new Collector(language);
  for (const [at, plan] of plans.entries()) {
    collector.collect(plan, (done) => onProgress?.((at + done) / plans.length));
  }
  if (collector.isOverfull) return undefined;

  const { entries, skipped } = collector;
  const doubts = [...plans.flatMap((plan) => plan.doubts), ...doubtsOf(entries, skipped, language)];
  return {
    entries,
    skipped,
    doubts: table.isExact ? [] : [...new Set(doubts)],
    language,
    title: titleOf(plans[0]!),
    stamp: table.stamp,
    settings: table.isExact ? table.settings : settingsOf(plans[0]!, main),
    layout: main.layout,
    firstRow: tidyName(rowText(main.table.rows[main.firstRow] ?? [])),
    columns: main.columns.map(({ cells }) => tidyName(rowText(cells.slice(0, 3)))),
  };
}
