import { shallowRef, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useTurns, type Turns } from '@/play/useTurns';
import { notify } from '@/ui/notices';
import type { DuelState } from '../rules/game';
import type { Refusal } from '../rules/judge';
import { useEngine, type Engine } from './engine';
import { duelGame, type Match } from './match';
import { isFirstVisit, lastOptions, type Options } from './setUp/options';
import { useDealer, type Dealer } from './setUp/useDealer';
import { leftOutText } from './wording';

export type DuelTurns = Turns<Match, DuelState, Refusal>;
export type SheetName = 'menu' | 'setUp' | 'moves' | 'guide';

export interface Duel {
  readonly turns: DuelTurns;
  readonly engine: Engine;
  readonly dealer: Dealer;
  readonly sheet: Ref<SheetName | null>;
  /** What the address asks of the next game. */
  readonly preset: Readonly<Ref<Partial<Options>>>;
  readonly start: (options: Options) => Promise<void>;
  readonly rematch: (finished: Match) => Promise<void>;
  readonly closeSheet: () => void;
}

/** Runs the screen: which game is on it, and how the next one begins. */
export function useDuel(): Duel {
  const route = useRoute();
  const router = useRouter();
  const turns = useTurns(duelGame);
  const engine = useEngine();
  const dealer = useDealer(engine);
  const sheet = shallowRef<SheetName | null>(null);
  const preset = shallowRef<Partial<Options>>({});

  /** Games by link go on side by side. Any other gives way, after a question if it has begun. */
  async function begin(match: Match): Promise<boolean> {
    const current = turns.record.value;
    const hasBegun = current !== null && current.moves.length > current.seat;
    const keepCurrent =
      Boolean(current?.moves.length) && [current?.opponent, match.opponent].includes('friend');
    if (hasBegun && !keepCurrent && !(await turns.mayAbandon())) return false;
    turns.begin(match, { keepCurrent });
    return true;
  }

  function closeSheet(): void {
    if (sheet.value === 'setUp') dealer.cancel();
    sheet.value = null;
    preset.value = {};
  }

  function introduce(): void {
    if (!sheet.value && isFirstVisit()) sheet.value = 'guide';
  }

  async function start(options: Options): Promise<void> {
    const askedFrom = sheet.value;
    const match = await dealer.deal(options);
    if (!match || !(await begin(match))) return;
    if (options.wholeList && leftOutText(match)) notify(leftOutText(match));
    lastOptions.value = options;
    if (askedFrom) closeSheet();
    introduce();
  }

  /** The same opponent and kind of game, and the other side starts. */
  async function rematch({ opponent, seat, size, dictionary, friendName }: Match): Promise<void> {
    const words = dictionary ? 'open' : 'list';
    const match = await dealer.deal({ ...lastOptions.value, opponent, size, words, dictionary });
    if (match)
      await begin({ ...match, friendName, seat: opponent === 'friend' || seat === 1 ? 0 : 1 });
    else if (dealer.fault.value) sheet.value = 'setUp';
  }

  function arrive(): void {
    const { list, opponent, game } = route.query;
    if (typeof list === 'string' || opponent === 'friend') {
      preset.value =
        typeof list === 'string' ? { words: 'list', listId: list } : { opponent: 'friend' };
      sheet.value = 'setUp';
      void router.replace({ query: { game: turns.id.value ?? game } });
    } else if (turns.record.value) introduce();
    else void start(lastOptions.value);
  }

  watch(turns.status, (status) => status === 'ready' && arrive());

  return { turns, engine, dealer, sheet, preset, start, rematch, closeSheet };
}
