import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { fail, ok, type Result } from '@/lib/result';
import { everydayLanguageOf, loadList } from '@/lists/library';
import { dictionaryFile } from '@/platform/dictionaryFiles';
import { freshRandom, freshSeed } from '@/platform/entropy';
import type { JobContext } from '@/platform/useJob';
import { scatterDoubles, type DealRequest } from '../../ai/dealer';
import { t } from '../../messages';
import { isLevel, type Match } from '../../rules/match';
import { everydayWords, spellingsOf, type Engine } from '../engine';
import { lastOptions, listIdOf, type Options } from './options';

/** With `sameWords`, those are dealt again in place of a list's. */
export type DealOptions = Options & { readonly sameWords?: readonly string[] };

type SetUp = Omit<Match, 'opponent' | 'seat'>;

/** The game on screen gives way to this one, so its dictionary must be within reach first. */
async function emptyBoard(
  { size, dictionary = language.value }: Options,
  job: JobContext,
): Promise<Result<SetUp, string>> {
  const file = await dictionaryFile(dictionary, job);
  if (!file.ok) return fail(t(`open.${file.error}`));
  const doubles = scatterDoubles(freshRandom(), size);
  return ok({ size, dictionary, doubles, words: [], moves: [] });
}

async function wordsToDeal(
  options: Options,
): Promise<Result<Pick<DealRequest, 'spellings' | 'language' | 'topUp'>, string>> {
  const list = await loadList(listIdOf(options));
  if (!list.ok) return fail(t(`fault.${list.error}`));
  const everyday = everydayLanguageOf(list.value);
  const topUp = options.topUp && everyday ? await everydayWords(everyday) : ok(undefined);
  return topUp.ok
    ? ok({ spellings: spellingsOf(list.value), language: list.value.language, topUp: topUp.value })
    : fail(t('fault.unreadable'));
}

async function dealFromList(
  engine: Engine,
  options: DealOptions,
  job: JobContext,
): Promise<Result<SetUp, string>> {
  const { size, freeOpening, sameWords } = options;
  const words = sameWords ? ok({ spellings: sameWords }) : await wordsToDeal(options);
  if (!words.ok) return words;
  const count = options.wholeList ? 'all' : options.count;
  const request = {
    ...words.value,
    size,
    count,
    freeOpening,
    seed: freshSeed(),
  } as const;
  const dealt = await engine.call(async (worker) => worker.deal(request), job);
  if (!dealt.ok) return fail(common('workerFailed'));
  if (!dealt.value.ok) return fail(t('fault.no-word-fits', { size }));
  const { record, leftOut, ownWords } = dealt.value.value;
  return ok({ ...record, leftOut, ownWords, listId: sameWords ? undefined : listIdOf(options) });
}

/** A new game, or why there is none, in words for the player. */
export async function dealMatch(
  engine: Engine,
  options: DealOptions,
  job: JobContext,
): Promise<Result<Match, string>> {
  const { words, opponent, computerStarts } = options;
  const setUp = await (words === 'open'
    ? emptyBoard(options, job)
    : dealFromList(engine, options, job));
  if (!setUp.ok) return setUp;
  return ok({ ...setUp.value, opponent, seat: computerStarts && isLevel(opponent) ? 1 : 0 });
}

/** A game that was not dealt from the list now chosen, as one that came by link, gets its own words again. */
export function rematchOptions(finished: Match): DealOptions {
  const { opponent, size, dictionary, listId, words } = finished;
  const options = { ...lastOptions.value, opponent, size, dictionary };
  if (dictionary) return { ...options, words: 'open' };
  const isLastDealt = listId === listIdOf(options) || (!listId && opponent !== 'friend');
  if (isLastDealt) return { ...options, words: 'list' };
  return { ...options, words: 'list', wholeList: true, sameWords: words };
}
