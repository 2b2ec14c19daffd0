import * as v from 'valibot';
import { option } from '@/kit/players/options';

/** Says whether a touch screen's answers are written on the app's keys or the phone's keyboard. */
export const usesOwnKeys = option('answer.ownKeys', v.boolean(), true);
