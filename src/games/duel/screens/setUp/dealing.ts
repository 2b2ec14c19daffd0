import { language, LANGUAGES, type Language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { everydayListId } from '@/kit/lists/library';
import { readAgenda } from '@/kit/progress/memory';
import { dictionaryFile } from '@/platform/dictionaryFiles';
import { freshRandom, freshSeed } from '@/platform/entropy';
import type { JobContext } from '@/platform/useJob';
import { unpackEntries } from '@/core/words/packedEntries';
import { builtInList } from '@/kit/lists/builtInLists';
import { editionOf, type PackedList } from '@/kit/lists/editions';
import type { DealFault, ListRequest } from '@/kit/session/useListGame';
import { scatterDoubles, type Deal, type DealRequest } from '../../ai/dealer';
import { t } from '../../messages';
import { isLevel, type Match } from '../../rules/match';
import { everydayWords, spellingsOf, type Engine } from '../engine';
import { lastOptions, listIdOf, type Options } from './options';
import { LARGEST_DEAL } from '../../rules/record';

export interface MatchRequest extends ListRequest {
  readonly options: Options;
  /** The player picked the options in the set-up sheet, so they are remembered. */
  readonly isChosen?: boolean;
  /** This game's words are dealt again, in place of the list's. */
  readonly sameWordsAs?: Match;
  /** A rematch says who sits where. */
  readonly seating?: Pick<Match, 'seat' | 'friendName'>;
}

type SetUp = Omit<Match, 'opponent' | 'seat'>;

/** The game on screen gives way to this one, so its dictionary must be within reach first. */
async function emptyBoard(
  { size, dictionary = language.value }: Options,
  job: JobContext,
): Promise<Result<SetUp, DealFault>> {
  const file = await dictionaryFile(dictionary, job);
  if (!file.ok) return fail({ refusal: t(`open.${file.error}`) });
  const doubles = scatterDoubles(freshRandom(), size);
  return ok({ size, dictionary, doubles, words: [], moves: [] });
}

interface Advice {
  readonly suited: Pick<Options, 'wholeList' | 'topUp' | 'size'>;
  readonly canTopUp: boolean;
}

/** Gives the options that suit a list, and whether everyday words could top it up. */
export async function adviceFor(
  engine: Engine,
  list: PackedList,
  job: JobContext,
): Promise<Result<Advice, unknown>> {
  const spellings = spellingsOf(list);
  const advised = await engine.call((worker) => worker.adviseSetUp(spellings, list.language), job);
  if (!advised.ok) return advised;
  const { playable, size, topUp } = advised.value;
  const wholeList = !builtInList(list.id) && playable <= LARGEST_DEAL;
  const canTopUp = !!topUpLanguageOf(list);
  return ok({ suited: { wholeList, topUp: topUp && canTopUp, size }, canTopUp });
}

const topUpLanguageOf = (list: PackedList): Language | undefined =>
  LANGUAGES.find((each) => each === list.language);

async function dealWords(
  engine: Engine,
  { size, freeOpening, wholeList, count }: Options,
  words: Pick<DealRequest, 'spellings' | 'language' | 'topUp' | 'favoured'>,
  job: JobContext,
): Promise<Result<Deal, DealFault>> {
  const request = { ...words, size, freeOpening, seed: freshSeed() };
  const dealt = await engine.call(
    async (worker) => worker.deal({ ...request, count: wholeList ? 'all' : count }),
    job,
  );
  if (!dealt.ok) return fail('failed');
  return dealt.value.ok ? dealt.value : fail({ refusal: t('fault.no-word-fits', { size }) });
}

async function dealFromList(
  engine: Engine,
  list: PackedList,
  chosen: Options,
  job: JobContext,
): Promise<Result<SetUp, DealFault>> {
  // Options that were chosen for another list give way to those that suit this one.
  const advice = list.id === listIdOf(chosen) ? ok(null) : await adviceFor(engine, list, job);
  if (!advice.ok) return fail('failed');
  const options = { ...chosen, ...advice.value?.suited };
  const everyday = options.topUp && topUpLanguageOf(list);
  const topUp = everyday ? await everydayWords(everyday) : ok(undefined);
  if (!topUp.ok) return fail('failed');

  const source = { language: list.language, entries: unpackEntries(list.packed) };
  const favoured = (await readAgenda(source)).due.map(({ entry }) => entry.spelling);
  const listed = source.entries.map(({ spelling }) => spelling);
  const words = { spellings: listed, language: list.language, favoured };
  const dealt = await dealWords(engine, options, { ...words, topUp: topUp.value }, job);
  if (!dealt.ok) return dealt;

  const { record, leftOut, ownWords, spellings } = dealt.value;
  const bySpelling = new Map(source.entries.toReversed().map((entry) => [entry.spelling, entry]));
  const entries = Object.fromEntries(
    Object.entries(spellings).map(([word, spelling]) => [
      word,
      bySpelling.get(spelling) ?? { spelling },
    ]),
  );
  return ok({ ...record, leftOut, ownWords, entries, listId: list.id, edition: editionOf(list) });
}

async function dealSetUp(
  engine: Engine,
  list: PackedList,
  { options, sameWordsAs }: MatchRequest,
  job: JobContext,
): Promise<Result<SetUp, DealFault>> {
  if (options.words === 'open') return emptyBoard(options, job);
  if (!sameWordsAs) return dealFromList(engine, list, options, job);
  const { words: spellings, entries, ownWords } = sameWordsAs;
  const dealt = await dealWords(engine, { ...options, wholeList: true }, { spellings }, job);
  return dealt.ok ? ok({ ...dealt.value.record, entries, ownWords }) : dealt;
}

export async function dealMatch(
  engine: Engine,
  list: PackedList,
  request: MatchRequest,
  job: JobContext,
): Promise<Result<Match, DealFault>> {
  const setUp = await dealSetUp(engine, list, request, job);
  if (!setUp.ok) return setUp;
  const { opponent, computerStarts } = request.options;
  const seat = computerStarts && isLevel(opponent) ? 1 : 0;
  return ok({ ...setUp.value, opponent, seat, ...request.seating });
}

/** Open play takes no words from the player's lists, so it must not depend on one of them. */
export const requestFor = (options: Options, listId?: string): MatchRequest => ({
  options,
  listId: options.words === 'open' ? everydayListId(options.dictionary ?? language.value) : listId,
});

/** Asks for the same opponent and kind of game, with the other side to start. */
export function rematchOf(finished: Match): MatchRequest {
  const { opponent, size, dictionary, listId, seat, friendName } = finished;
  const words = dictionary ? 'open' : 'list';
  const options = { ...lastOptions.value, opponent, size, dictionary, words } as const;
  const cameByLink = opponent === 'friend' && !listId;
  return {
    ...requestFor(options, cameByLink ? everydayListId(language.value) : listId),
    sameWordsAs: cameByLink ? finished : undefined,
    seating: { friendName, seat: opponent === 'friend' || seat === 1 ? 0 : 1 },
  };
}

export const faultText = (fault: DealFault): string =>
  fault === 'failed' ? t('fault.failed') : fault.refusal;
