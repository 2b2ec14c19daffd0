import { language } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { fail, ok, type Result } from '@/core/lib/result';
import { everydayLanguageOf, loadList } from '@/kit/lists/library';
import { readAgenda } from '@/kit/progress/memory';
import { dictionaryFile } from '@/platform/dictionaryFiles';
import { freshRandom, freshSeed } from '@/platform/entropy';
import type { JobContext } from '@/platform/useJob';
import type { Entry } from '@/core/words/entry';
import { scatterDoubles, type DealRequest } from '../../ai/dealer';
import { t } from '../../messages';
import { isLevel, type Match } from '../../rules/match';
import { everydayWords, type Engine } from '../engine';
import { lastOptions, listIdOf, type Options } from './options';

/** With `again`, that game's words are dealt again in place of a list's. */
export type DealOptions = Options & { readonly again?: Match };

type Source = Pick<DealRequest, 'language' | 'topUp' | 'favoured'> & { entries: readonly Entry[] };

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

async function sourceOf(options: DealOptions): Promise<Result<Source, string>> {
  if (options.again) return ok({ entries: options.again.words.map((spelling) => ({ spelling })) });
  const list = await loadList(listIdOf(options));
  if (!list.ok) return fail(t(`fault.${list.error}`));
  const everyday = everydayLanguageOf(list.value);
  const topUp = options.topUp && everyday ? await everydayWords(everyday) : ok(undefined);
  if (!topUp.ok) return fail(t('fault.unreadable'));
  const { entries, language: listLanguage } = list.value;
  const favoured = (await readAgenda(list.value)).due.map(({ entry }) => entry.spelling);
  return ok({ entries, language: listLanguage, topUp: topUp.value, favoured });
}

async function dealFromList(
  engine: Engine,
  options: DealOptions,
  job: JobContext,
): Promise<Result<SetUp, string>> {
  const { size, freeOpening, again } = options;
  const source = await sourceOf(options);
  if (!source.ok) return source;
  const { entries, ...extras } = source.value;
  const spellings = entries.map(({ spelling }) => spelling);
  const count = options.wholeList ? 'all' : options.count;
  const request = { ...extras, spellings, size, count, freeOpening, seed: freshSeed() } as const;
  const dealt = await engine.call(async (worker) => worker.deal(request), job);
  if (!dealt.ok) return fail(common('workerFailed'));
  if (!dealt.value.ok) return fail(t('fault.no-word-fits', { size }));

  const { record, leftOut, ownWords, spellings: byWord } = dealt.value.value;
  if (again) return ok({ ...record, entries: again.entries, ownWords: again.ownWords });
  const dealtSpellings = new Set(Object.values(byWord));
  const dealtEntries = entries.filter(({ spelling }) => dealtSpellings.has(spelling));
  const entryOf = (spelling: string): Entry =>
    dealtEntries.find((entry) => entry.spelling === spelling) ?? { spelling };
  return ok({
    ...record,
    leftOut,
    ownWords,
    listId: listIdOf(options),
    entries: Object.fromEntries(
      Object.entries(byWord).map(([word, spelling]) => [word, entryOf(spelling)]),
    ),
  });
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
  const { opponent, size, dictionary, listId } = finished;
  const options = { ...lastOptions.value, opponent, size, dictionary };
  if (dictionary) return { ...options, words: 'open' };
  const isLastDealt = listId === listIdOf(options) || (!listId && opponent !== 'friend');
  if (isLastDealt) return { ...options, words: 'list' };
  return { ...options, words: 'list', wholeList: true, again: finished };
}
