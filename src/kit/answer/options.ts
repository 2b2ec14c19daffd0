import * as v from 'valibot';
import { option } from '@/kit/players/options';

/** On a touch screen, whether answers are written on the app's keys or on the phone's keyboard. */
export const usesOwnKeys = option('answer.ownKeys', v.boolean(), true);
