import { isAnyArticle } from '@/core/words/articles';
import { unguardFormulas } from '@/core/words/csv';
import type { Entry } from '@/core/words/entry';
import { isGrammar } from '@/core/words/grammar';
import { GAP, joinClue, splitClue } from '@/core/words/sentences';
import { tidyEntry, tidyName } from '@/core/words/tidy';
import { withoutAnswer } from '@/core/words/withoutAnswer';
import { withArticle } from '@/core/words/word';
import { headwordOf, isFilled, textOf } from './cells';
import { RULE_LABEL } from './labels';
import { itemsOf, spacedItemsOf, withoutMarker } from './pieces';
import type { Line, Role, Section, Skipped } from './reading';

const CELLS_SHOWN = 3;
/** Any further columns count as one. */
const MOST_COLUMNS = 60;

/** A word as it is gathered from the pieces around it. */
interface Gathered {
  spelling: string;
  meaning: string;
  sentence: string;
  readonly into: Entry[];
}

/** Joins an article, another form or a note to a word, as one would write them. */
function withForm(word: string, piece: string): string {
  const [spelling, form] = [tidyEntry(word, 'clue').spelling, piece.trim()];
  if (/^[-–—]$/.test(form)) return spelling;
  if (/^[([/]/.test(form)) return `${spelling} ${form}`;
  if (isAnyArticle(form))
    return withArticle(spelling === spelling.toUpperCase() ? form : form.toLowerCase(), spelling);
  return isGrammar(form) && !/^[-¨]/.test(form) ? `${spelling} (${form})` : `${spelling}, ${form}`;
}

/** Forms may have only spaces between them: `ring rang rung`. */
const asForms = (text: string): string =>
  /[,/]/.test(text) ? text : spacedItemsOf(withoutMarker(text)).join(', ');

function entryOf({ spelling, meaning, sentence }: Gathered): Entry {
  // The `(v)` of `deny - (v) αρνούμαι` is about the word.
  const opening = meaning.startsWith('(') && /^\([^()]{1,20}\)(?= \S)/.exec(meaning)?.[0];
  const note = opening && isGrammar(opening) ? opening : '';
  const entry = tidyEntry(
    unguardFormulas(note ? withForm(spelling, note) : spelling),
    unguardFormulas(meaning.slice(note.length)),
  );
  if (!sentence) return entry.spelling ? entry : { spelling: spelling.trim() };
  const gapped = withoutAnswer(sentence, headwordOf(entry.spelling))?.replace(/_{3,}/g, GAP);
  return tidyEntry(entry.spelling, joinClue(splitClue(entry.clue).meaning, gapped));
}

/** Makes entries of lines whose pieces have their roles, and accounts for all the rest. */
export class Collector {
  readonly sections: { name: string; entries: Entry[] }[] = [{ name: '', entries: [] }];
  rule: string | undefined;
  count = 0;
  private readonly skipped: Skipped[] = [];
  /** A heading holds for its column and those after it, so weeks may stand side by side. */
  private sectionsByColumn = [...this.sections];
  /** The first few cells of each column that is not used. */
  private readonly unused: string[][] = [];
  /** The last word stays open, since its meaning may be on the next line. */
  private open: Gathered | undefined;

  constructor(private readonly areSpaced: boolean) {}

  add({ kind, pieces }: Line, roles: readonly Role[]): void {
    const hasWords = roles.includes('word');
    const main = hasWords ? 'word' : 'form';
    const start = roles.findIndex((role, at) => role === main && isFilled(pieces[at]));
    if (roles.every((role) => role === 'none') || (hasWords && start < 0)) {
      const reason = hasWords ? 'noWord' : kind === 'header' ? 'heading' : 'aside';
      if (hasWords) this.addHeadings(pieces, roles);
      this.skipped.push({ text: textOf(pieces), reason });
      return;
    }
    this.addHeadings(pieces, roles);
    const isRun =
      hasWords &&
      !roles.includes('meaning') &&
      !roles.includes('form') &&
      kind !== 'word' &&
      kind !== 'prose';
    // What stands before a line's first word belongs to it, and so does an article before any word.
    let waiting: number[] = [];
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at]!;
      const role = roles[at]!;
      if (role === 'word' && !isFilled(piece)) this.close();
      if (!isFilled(piece) || role === 'heading') continue;
      if (role === 'word' || at === start) {
        const items = isRun ? (this.areSpaced ? spacedItemsOf : itemsOf)(piece) : [piece];
        for (const item of items) this.begin(role === 'form' ? asForms(item) : item, at);
        for (const earlier of waiting) this.attach(pieces[earlier]!, roles[earlier]!);
        waiting = [];
      } else if (role === 'rule') this.rule = piece.replace(RULE_LABEL, '');
      else if (role === 'none') this.passOver(piece, at);
      else if (
        at < start ||
        (role === 'form' && roles[at + 1] === 'word' && isAnyArticle(piece.trim()))
      )
        waiting.push(at);
      else if (role === 'sentence' && start < 0 && !this.fits(piece)) this.begin(piece, at);
      else this.attach(piece, role);
    }
  }

  finish(): { sections: Section[]; skipped: Skipped[] } {
    this.close();
    const columns = this.unused.filter(Boolean).map((cells): Skipped => ({
      text: textOf(cells.length > CELLS_SHOWN ? cells.with(CELLS_SHOWN, '…') : cells),
      reason: 'column',
    }));
    return { sections: this.sections, skipped: [...this.skipped, ...columns] };
  }

  private addHeadings(pieces: Line['pieces'], roles: readonly Role[]): void {
    if (!roles.includes('heading')) return;
    for (const [at, piece] of pieces.entries()) {
      if (roles[at] !== 'heading' || !isFilled(piece)) continue;
      const name = tidyName(unguardFormulas(piece).replace(/^\s*#+ ?|:\s*$/g, ''));
      if (this.sectionAt(at).name === name) continue;
      const before = Array.from({ length: Math.min(at, MOST_COLUMNS) }, (_, column) =>
        this.sectionAt(column),
      );
      this.sections.push({ name, entries: [] });
      this.sectionsByColumn = [...before, this.sections.at(-1)!];
      this.skipped.push({ text: textOf(piece), reason: 'heading' });
    }
  }

  private sectionAt(column: number): { name: string; entries: Entry[] } {
    return this.sectionsByColumn[column] ?? this.sectionsByColumn.at(-1)!;
  }

  private begin(spelling: string, column: number): void {
    this.close();
    this.count++;
    this.open = { spelling, meaning: '', sentence: '', into: this.sectionAt(column).entries };
  }

  private close(): void {
    this.open?.into.push(entryOf(this.open));
    this.open = undefined;
  }

  /** A sentence goes with the word above it if it holds that word, and is otherwise for dictation. */
  private fits(sentence: string): boolean {
    const word = this.open && headwordOf(this.open.spelling);
    return !!word && !!withoutAnswer(sentence, word)?.includes(GAP);
  }

  private attach(piece: string, role: Role): void {
    const { open } = this;
    const text = piece.startsWith(': ') ? piece.slice(2).trim() : piece.trim();
    if (!open) this.skipped.push({ text: textOf(piece), reason: 'noWord' });
    else if (role === 'form') open.spelling = withForm(open.spelling, text);
    else if (role === 'sentence') open.sentence = withoutMarker(text);
    else open.meaning = open.meaning ? `${open.meaning}, ${text}` : text;
  }

  private passOver(piece: string, column: number): void {
    const shown = (this.unused[Math.min(column, MOST_COLUMNS)] ??= []);
    if (shown.length <= CELLS_SHOWN) shown.push(piece);
  }
}
