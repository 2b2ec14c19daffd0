import { crosswordSheet, searchSheet } from './puzzleSheets';
import type { Sheet, SheetKind, SheetRequest } from './sheet';
import { gapsSheet, listSheet } from './studySheets';
import { testSheet } from './testSheet';

const MAKERS: Record<SheetKind, (request: SheetRequest) => Sheet> = {
  crossword: crosswordSheet,
  search: searchSheet,
  gaps: gapsSheet,
  test: testSheet,
  list: listSheet,
};

/** The same request gives the same sheet. It has no pages if no word can be used. */
export const makeSheet = (request: SheetRequest): Sheet => MAKERS[request.kind](request);
