import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { fail, ok, type Result } from '@/lib/result';
import { loadList } from '@/lists/library';
import { freshRandom, freshSeed } from '@/platform/entropy';
import type { JobContext } from '@/platform/useJob';
import { LANGUAGE_FACTS, USUAL_LANGUAGE } from '@/words/languages';
import { scatterDoubles } from '../../ai/dealer';
import { t } from '../../messages';
import { isLevel, type Match } from '../../rules/match';
import { everydayWords, spellingsOf, type Engine } from '../engine';
import { listIdOf, type Options } from './options';

type SetUp = Omit<Match, 'opponent' | 'seat'>;

function emptyBoard({ size, dictionary = language.value }: Options): SetUp {
  return { size, dictionary, doubles: scatterDoubles(freshRandom(), size), words: [], moves: [] };
}

async function dealFromList(
  engine: Engine,
  options: Options,
  job: JobContext,
): Promise<Result<SetUp, string>> {
  const { size, freeOpening } = options;
  const list = await loadList(listIdOf(options));
  if (!list.ok) return fail(t(`fault.${list.error}`));
  const everyday = USUAL_LANGUAGE[LANGUAGE_FACTS[list.value.language].alphabet];
  const topUp = options.topUp ? await everydayWords(everyday) : ok(undefined);
  if (!topUp.ok) return fail(t('fault.unreadable'));

  const spellings = spellingsOf(list.value);
  const count = options.wholeList ? 'all' : options.count;
  const request = {
    spellings,
    size,
    count,
    topUp: topUp.value,
    freeOpening,
    seed: freshSeed(),
  } as const;
  const dealt = await engine.call(async (worker) => worker.deal(request), job);
  if (!dealt.ok) return fail(common('workerFailed'));
  if (!dealt.value.ok) return fail(t('fault.no-word-fits', { size }));
  const { record, leftOut, ownWords } = dealt.value.value;
  return ok({ ...record, leftOut, ownWords });
}

/** A new game, or why there is none, in words for the player. */
export async function dealMatch(
  engine: Engine,
  options: Options,
  job: JobContext,
): Promise<Result<Match, string>> {
  const { words, opponent, computerStarts } = options;
  const setUp =
    words === 'open' ? ok(emptyBoard(options)) : await dealFromList(engine, options, job);
  if (!setUp.ok) return setUp;
  return ok({ ...setUp.value, opponent, seat: computerStarts && isLevel(opponent) ? 1 : 0 });
}
