import * as v from 'valibot';
import { preference } from '@/platform/preferences';

/** Gives a check that says yes the first time only, when a game should show how it is played. */
export function introductionTo(game: string): () => boolean {
  const isIntroduced = preference(`${game}.introduced`, v.boolean(), false);
  return () => {
    const isDue = !isIntroduced.value;
    isIntroduced.value = true;
    return isDue;
  };
}
