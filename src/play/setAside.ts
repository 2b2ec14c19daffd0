import * as v from 'valibot';
import { preference } from '@/platform/preferences';

/** The ids of saved games that would not open. They stay in storage, but home stops offering them. */
export const setAside = preference('setAside', v.array(v.string()), []);
