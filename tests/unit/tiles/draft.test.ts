import { expect, test } from 'vitest';
import { nextTick, reactive } from 'vue';
import { EMPTY_BOARD } from '@/games/tiles/rules/board';
import { useDraft } from '@/games/tiles/screens/useDraft';
import { across, boardOf, down } from './support';

function tableWith(rack, board = EMPTY_BOARD) {
  const table = reactive({ rack, board });
  const draft = useDraft(
    () => table.board,
    () => table.rack,
  );
  const spare = () =>
    draft.tiles.flatMap(({ tile, cell }) => (cell === undefined ? tile : [])).join('');
  return { table, draft, spare, laid: () => Object.fromEntries(draft.laid) };
}

test('letters run on from the cursor over the tiles on the board, and a blank stands in', () => {
  const { draft, laid, spare } = tableWith('CT?X', boardOf(down(7, 7, 'AN')));
  draft.tapSquare(111);
  for (const letter of 'CTSQ') draft.type(letter);
  expect([laid(), spare()]).toEqual([{ 111: 'C', 113: 'T', 114: 's' }, 'X']);
  draft.takeBackLast();
  draft.tapTile(draft.tiles[2]);
  expect([laid()[114], draft.unspelt.tile]).toEqual(['?', '?']);
});

test('a tile may be tapped before its square, and a second tap on a square turns the arrow', () => {
  const { draft, laid } = tableWith('OX', boardOf(across(7, 7, 'AN')));
  draft.tapTile(draft.tiles[0]);
  draft.tapSquare(128);
  expect([laid(), draft.cursor]).toEqual([{ 128: 'O' }, { cell: 143, dir: 'down' }]);
  draft.tapSquare(143);
  expect(draft.cursor.dir).toBe('across');
});

test('a tile that the opponent plays over goes back to the rack, and its square refuses a drop', async () => {
  const { table, draft, laid, spare } = tableWith('DOG?');
  draft.tapSquare(112);
  for (const letter of 'DIG') draft.type(letter);
  table.board = boardOf(down(6, 8, 'CAT'));
  await nextTick();
  expect([laid(), spare()]).toEqual([{ 112: 'D', 114: 'G' }, 'O?']);
  draft.put(draft.tiles[1].id, 113);
  draft.put(draft.tiles[1].id, 112);
  expect([laid(), spare()]).toEqual([{ 112: 'D', 114: 'G' }, 'O?']);
});

test('after a move, the tiles that stay keep the order that the player gave them', async () => {
  const { table, draft, spare } = tableWith('ATEXA');
  draft.arrange(draft.tiles[3].id, 0);
  for (const letter of 'AT') draft.type(letter);
  Object.assign(table, { board: boardOf(across(7, 7, 'AT')), rack: 'EXAQU' });
  await nextTick();
  expect([spare(), draft.laid.size, draft.cursor]).toEqual(['XEAQU', 0, null]);
});
