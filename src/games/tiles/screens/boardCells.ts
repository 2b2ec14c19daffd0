import { colOf, rowOf, type Cell } from '@/core/lib/grid';
import type { GridCell } from '@/kit/letterGrid/gridCell';
import { t } from '../messages';
import { CENTRE, EMPTY, LAYOUT, SIZE, type Laid } from '../rules/board';
import { BLANK, tileOf, valueOf, type TileSet } from '../rules/tileSet';
import type { Cursor } from './useDraft';
import { tileText } from './wording';

export interface BoardView {
  readonly set: TileSet;
  readonly board: string;
  /** The tiles of the last move, in its player's ink. */
  readonly last?: { readonly laid: Laid; readonly ink: 'blue' | 'red' };
  /** The tiles that are being tried, and the squares of the words that the dictionary lacks. */
  readonly draft?: Laid;
  readonly isPlayable?: boolean;
  readonly faults?: readonly Cell[];
  readonly hinted?: Laid | null;
  readonly cursor?: Cursor | null;
  /** The square under a dragged tile. */
  readonly target?: Cell;
}

const PREMIUMS = ['d', 't', 'D', 'T'] as const;
const PREMIUM_LOOKS = { d: 'letter2', t: 'letter3', D: 'word2', T: 'word3' };

const classes = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

function emptyCell({ hinted, cursor, target }: BoardView, cell: Cell): GridCell {
  const premium = PREMIUMS.find((each) => each === LAYOUT[cell]);
  const isHinted = hinted?.has(cell);
  // A finger hides the target, so its row and column point to it.
  const isInLine =
    target !== undefined && [rowOf, colOf].some((of) => of(SIZE, cell) === of(SIZE, target));
  const look = classes(
    'square',
    premium && PREMIUM_LOOKS[premium],
    cell === CENTRE && 'star',
    isHinted && 'hinted',
    isInLine && (cell === target ? 'target' : 'in-line'),
    cursor?.cell === cell && `arrow ${cursor.dir}`,
  );
  const mark = premium ? t(`mark.${premium}`) : '';
  const said = [
    mark,
    premium && t(`premium.${premium}`),
    isHinted && t('board.hinted'),
    cursor?.cell === cell && t(cursor.dir),
  ];
  return { letter: mark, look, label: said.filter(Boolean).join(', ') };
}

export function boardCells(view: BoardView): GridCell[] {
  const { set, board, last, draft, isPlayable, faults } = view;
  const lastCells = [...(last?.laid.keys() ?? [])];
  return Array.from(board, (fixed, cell): GridCell => {
    const tried = draft?.get(cell);
    const letter = tried ?? fixed;
    if (letter === EMPTY) return emptyCell(view, cell);
    const isBlank = tileOf(letter) === BLANK;
    const isLast = lastCells.includes(cell);
    const tile = tileText(set, letter);
    return {
      letter: letter.toUpperCase(),
      look: classes(
        'tile',
        isBlank && 'blank',
        isLast && `last ${last?.ink ?? ''}`,
        tried && (isPlayable ? 'tried playable' : 'tried'),
        faults?.includes(cell) && 'fault',
      ),
      label: tried ? t('board.new', { tile }) : tile,
      number: isBlank ? undefined : valueOf(set, letter),
      order: isLast ? lastCells.indexOf(cell) : undefined,
    };
  });
}
