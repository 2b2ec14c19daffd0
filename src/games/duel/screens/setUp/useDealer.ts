import { onScopeDispose, shallowRef, type Ref } from 'vue';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { seededRandom } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { loadList } from '@/lists/library';
import { freshSeed } from '@/platform/entropy';
import { scatterDoubles } from '../../ai/dealer';
import { isLevel, type Match } from '../match';
import { everydayWords, type Engine } from '../engine';
import { listIdOf, type Options } from './options';

type SetUp = Omit<Match, 'opponent' | 'seat'>;

export interface Dealer {
  readonly isDealing: Readonly<Ref<boolean>>;
  /** Why the last deal failed, in words for the player. */
  readonly fault: Readonly<Ref<string>>;
  /** Null if it failed or was cancelled. */
  readonly deal: (options: Options) => Promise<Match | null>;
  readonly cancel: () => void;
}

function emptyBoard({ size, dictionary = language.value }: Options): SetUp {
  return {
    size,
    dictionary,
    doubles: scatterDoubles(seededRandom(freshSeed()), size),
    words: [],
    moves: [],
  };
}

async function dealFromList(
  engine: Engine,
  options: Options,
  signal: AbortSignal,
): Promise<Result<SetUp, string>> {
  const { size, freeOpening } = options;
  const list = await loadList(listIdOf(options));
  if (!list.ok) return fail(t(`fault.${list.error}`));
  const spellings = list.value.entries.map(({ spelling }) => spelling);

  const dealt = await engine.call(
    async (worker) => {
      const advice = options.topUp ? await worker.adviseSetUp(spellings) : null;
      const topUp = advice
        ? await everydayWords(advice.alphabet === 'greek' ? 'el' : 'en')
        : undefined;
      const count = options.wholeList ? 'all' : options.count;
      return worker.deal({ spellings, size, count, topUp, freeOpening, seed: freshSeed() });
    },
    { signal },
  );
  if (!dealt.ok) return fail(common('workerFailed'));
  if (!dealt.value.ok) return fail(t('fault.no-word-fits', { size }));
  const { record, leftOut, ownWords } = dealt.value.value;
  return ok({ ...record, leftOut, ownWords });
}

export function useDealer(engine: Engine): Dealer {
  const isDealing = shallowRef(false);
  const fault = shallowRef('');
  let job = new AbortController();

  function cancel(): void {
    job.abort();
    isDealing.value = false;
    fault.value = '';
  }

  async function deal(options: Options): Promise<Match | null> {
    cancel();
    const { signal } = (job = new AbortController());
    isDealing.value = true;
    const setUp =
      options.words === 'open'
        ? ok(emptyBoard(options))
        : await dealFromList(engine, options, signal);
    if (signal.aborted) return null;
    isDealing.value = false;
    fault.value = setUp.ok ? '' : setUp.error;
    const { opponent, computerStarts } = options;
    return setUp.ok
      ? { ...setUp.value, opponent, seat: computerStarts && isLevel(opponent) ? 1 : 0 }
      : null;
  }

  onScopeDispose(cancel);
  return { isDealing, fault, deal, cancel };
}
