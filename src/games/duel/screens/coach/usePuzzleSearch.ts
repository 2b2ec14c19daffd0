import { language } from '@/i18n';
import { ok } from '@/lib/result';
import { useJob } from '@/platform/useJob';
import { everydayWords, type Engine } from '../engine';

/** Tries one seed after another, so that the same first seed gives the same puzzle everywhere. */
export const usePuzzleSearch = (engine: Engine, firstSeed: () => number) =>
  useJob(
    async ({ from, wordsIn }, job) => {
      const words = await everydayWords(wordsIn);
      if (!words.ok) return words;
      for (let seed = from; ; seed++) {
        const request = { spellings: words.value, seed };
        const found = await engine.call((worker) => worker.findPuzzle(request), job);
        if (!found.ok) return found;
        if (found.value) return ok(found.value);
      }
    },
    { input: () => ({ from: firstSeed(), wordsIn: language.value }) },
  );
