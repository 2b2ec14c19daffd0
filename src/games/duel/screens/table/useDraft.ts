import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { keptOnBoard, placementsThrough } from '../../rules/aiming';
import { cellsUnder, centreOf, turned, type Cell } from '../../rules/grid';
import { judge, type IsAvailable } from '../../rules/judge';
import { isFilled, type Position } from '../../rules/position';
import type { Direction, Placement } from '../../rules/record';
import { t } from '../../messages';
import type { DuelState } from '../../rules/turns';
import { nameOf, type Seating } from '../wording';

/** A tap leaves the placement open, so that it follows a word as it is typed. */
type Aim = { cell: Cell; taps: number; dir?: Direction } | { at: Omit<Placement, 'word'> };

/** Holds the move that is being composed. None of it is part of the game until it is played. */
export function useDraft(position: () => Position, isAvailable?: IsAvailable) {
  const word = shallowRef<string | null>(null);
  const chosenCell = shallowRef<Cell | null>(null);
  const aim = shallowRef<Aim | null>(null);
  let grabbed: Placement | undefined;

  function placementOf(text: string, target: Aim): Placement | undefined {
    if ('at' in target) return keptOnBoard(position().size, { ...target.at, word: text });
    const candidates = placementsThrough(position(), { ...target, word: text }, isAvailable);
    return candidates[target.taps % candidates.length];
  }

  /** The first word has to cover the centre, so it starts there. */
  function defaultAim(text: string): Aim | null {
    const { isEmpty, size } = position();
    if (chosenCell.value !== null) return { cell: chosenCell.value, taps: 0 };
    return isEmpty
      ? { at: { row: size >> 1, col: (size - text.length) >> 1, dir: 'across' } }
      : null;
  }

  const target = computed(() =>
    word.value === null ? null : (aim.value ?? defaultAim(word.value)),
  );

  const ghost = computed(() => {
    const placement = word.value !== null && target.value && placementOf(word.value, target.value);
    return placement ? { placement, verdict: judge(position(), placement, isAvailable) } : null;
  });

  function tap(cell: Cell): void {
    if (word.value === null) {
      chosenCell.value = cell === chosenCell.value ? null : cell;
      return;
    }
    const last = target.value;
    const isAgain = last !== null && 'cell' in last && last.cell === cell && !last.dir;
    aim.value = { cell, taps: isAgain ? last.taps + 1 : 0 };
  }

  /** The cell that was tapped, or else one that ties the word to the board. */
  function pivotOf(placement: Placement): Cell | undefined {
    if (target.value && 'cell' in target.value) return target.value.cell;
    const { size, isEmpty } = position();
    const cells = cellsUnder(size, placement).filter((cell) => cell !== null);
    const ties = (cell: Cell): boolean =>
      isEmpty ? cell === centreOf(size) : isFilled(position(), cell);
    return cells.find(ties) ?? cells[cells.length >> 1];
  }

  function turn(): void {
    const placement = ghost.value?.placement;
    const cell = placement && pivotOf(placement);
    if (placement && cell !== undefined) aim.value = { cell, taps: 0, dir: turned(placement.dir) };
  }

  function put({ word: text, row, col, dir }: Placement): void {
    word.value = text;
    aim.value = { at: { row, col, dir } };
  }

  function choose(text: string | null): void {
    word.value = text;
    if (!position().isOpenPlay || text === null) aim.value = null;
  }

  function clear(): void {
    chosenCell.value = null;
    choose(position().isEmpty ? (position().opening ?? null) : null);
  }

  watch(position, clear, { immediate: true });

  return proxyRefs({
    word,
    /** A cell that was tapped before any word was chosen. */
    chosenCell,
    ghost,
    choose,
    tap,
    /** Notes where the ghost is, for the `drag` calls that follow. */
    grab: () => void (grabbed = ghost.value?.placement),
    drag: (rows: number, cols: number) =>
      grabbed && put({ ...grabbed, row: grabbed.row + rows, col: grabbed.col + cols }),
    turn,
    put,
    clear,
  });
}

export type Draft = ReturnType<typeof useDraft>;

/** Says what the player to move should do next. */
export function promptFor(
  { position, toMove }: DuelState,
  seating: Seating,
  draft: Draft,
  openCells?: ReadonlySet<Cell>,
): string {
  const word = draft.word;
  if (draft.ghost) return position.isEmpty && draft.ghost.verdict.ok ? t('prompt.open') : '';
  if (word !== null && openCells)
    return t(openCells.size > 0 ? 'prompt.aimAtDot' : 'prompt.noRoom', { word });
  if (word !== null) return t('prompt.aim', { word });

  const letter = position.letters[draft.chosenCell ?? -1];
  if (letter && !position.isOpenPlay) {
    const isInAWord = [...position.wordsLeft].some((left) => left.includes(letter));
    return t(isInAWord ? 'prompt.withLetter' : 'prompt.noneWithLetter', { letter });
  }
  const verb = position.isOpenPlay ? 'type' : 'pick';
  const name = nameOf(seating, toMove);
  return seating.opponent === 'person' ? t(`prompt.${verb}As`, { name }) : t(`prompt.${verb}`);
}
