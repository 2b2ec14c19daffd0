import { useTimeoutFn } from '@vueuse/core';
import { proxyRefs, shallowRef, watch } from 'vue';
import { t as common } from '@/platform/messages';
import type { Cell, Direction } from '@/core/lib/grid';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { t } from '../../messages';
import * as cursors from '../../rules/cursor';
import type { Move } from '../../rules/record';
import { isOver, isSolved, lastUndoable, type CrosswordState } from '../../rules/turns';
import { clueOf, nameOf, spellOut } from '../wording';

/** This leaves time to read a solved word, and to type a last letter that was there already. */
const ADMIRE_MS = 1400;

interface PencilOptions {
  readonly isFillIn: boolean;
  /** Returns the latest state, even before the page has drawn the last move. */
  readonly state: () => CrosswordState;
  readonly play: (move: Move) => boolean;
}

/** Holds the cursor, carries out what the player does with it, and announces the result. */
export function usePencil({ isFillIn, state, play }: PencilOptions) {
  const cursor = shallowRef(cursors.nextWord(state()));
  const remark = shallowRef<{ text: string; isBad: boolean }>();
  const movingOn = useTimeoutFn(() => step(1), ADMIRE_MS, { immediate: false });

  function say(text: string, isBad = false): void {
    remark.value = { text, isBad };
    announce(text);
  }

  function moveTo(next: cursors.Cursor): void {
    movingOn.stop();
    remark.value = undefined;
    cursor.value = next;
  }

  function step(by: 1 | -1): void {
    moveTo(cursors.nextWord(state(), cursor.value.slot, by));
  }

  function afterWriting(): void {
    const { slot } = cursor.value;
    if (isOver(state())) playCue(CUES.win);
    else if (isSolved(state(), slot)) {
      announce(t('remark.solved', { spelling: slot.spelling }));
      playCue(CUES.good);
      movingOn.start();
    } else {
      playCue(CUES.tap);
      if (slot.cells.every((cell) => state().letters[cell])) say(t('remark.notYet'), true);
    }
  }

  function type(letter: string): void {
    if (isSolved(state(), cursor.value.slot)) return;
    const { target, cursor: next } = cursors.afterTyping(state(), cursor.value, letter);
    moveTo(next);
    if (target !== undefined && play({ do: 'write', cell: target, letter })) afterWriting();
  }

  function erase(): void {
    const cell = cursors.cellToErase(state(), cursor.value);
    moveTo({ ...cursor.value, cell });
    if (play({ do: 'write', cell, letter: '' })) playCue(CUES.tap);
  }

  function undo(): void {
    const cell = state().overwritten[lastUndoable(state())]?.cell;
    if (cell === undefined || !play({ do: 'undo' })) return;
    moveTo(
      cell === cursor.value.cell ? cursor.value : cursors.afterTap(state(), cursor.value, cell),
    );
    announce(common('undone'));
  }

  function check(): void {
    const { cells, index } = cursor.value.slot;
    if (!play({ do: 'check', slot: index }))
      say(t(cells.some((cell) => state().letters[cell]) ? 'remark.right' : 'remark.blank'));
    else {
      const wrong = cells.filter((cell) => state().marked.includes(cell));
      moveTo({ ...cursor.value, cell: wrong[0] ?? cursor.value.cell });
      say(t('remark.wrong', { count: wrong.length }), true);
      playCue(CUES.bad);
    }
  }

  function reveal(): void {
    const { slot } = cursor.value;
    const cell = cursors.cellToReveal(state(), cursor.value);
    if (!play({ do: 'reveal', slot: slot.index, cell })) return;
    moveTo({ slot, cell: slot.cells[slot.cells.indexOf(cell) + 1] ?? cell });
    announce(t('remark.revealed', { letter: state().letters[cell] ?? '' }));
    afterWriting();
  }

  watch(
    () => cursor.value.slot,
    (slot) => {
      const clue = isSolved(state(), slot) ? slot.spelling : clueOf(state(), slot, isFillIn);
      announce(`${nameOf(slot)}: ${clue}\n${spellOut(state(), slot)}`);
    },
    { immediate: true },
  );

  return proxyRefs({
    cursor,
    remark,
    moveTo,
    step,
    tap: (cell: Cell) => moveTo(cursors.afterTap(state(), cursor.value, cell)),
    arrow: (dir: Direction, by: number) =>
      moveTo(cursors.afterArrow(state(), cursor.value, dir, by)),
    type,
    erase,
    undo,
    check,
    reveal,
  });
}

export type Pencil = ReturnType<typeof usePencil>;
