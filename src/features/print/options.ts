import * as v from 'valibot';
import { option } from '@/kit/players/options';
import { SHEET_KINDS } from '@/core/sheets/sheet';

export const kind = option('print.kind', v.picklist(SHEET_KINDS), 'crossword');
export const hasKey = option('print.key', v.boolean(), true);
export const hasCode = option('print.code', v.boolean(), true);
export const diagonals = option('print.diagonals', v.boolean(), false);
export const backwards = option('print.backwards', v.boolean(), false);
