import { shallowRef, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { language } from '@/i18n';
import { t } from '../messages';
import { seededRandom } from '@/lib/random';
import { everydayListId, type WordList } from '@/lists/library';
import { freshSeed } from '@/platform/entropy';
import { useTurns, type Turns } from '@/play/useTurns';
import { CUES, playCue, type Cue } from '@/ui/cues';
import { notify } from '@/ui/notices';
import { boardForm } from '@/words/boardForm';
import { isOver, type HangmanState, type Refusal } from '../rules/game';
import { mainAlphabet } from '../rules/mainAlphabet';
import { matchAfter, NEW_MATCH } from '../rules/match';
import type { HangmanRecord, Match, Move } from '../rules/record';
import { deal, withFound } from '../rules/study';
import { hangmanGame } from './hangmanGame';
import { keepStudy, lastMatch, lastOptions, studyOf, type Options } from './preferences';
import { useWordList, type ListHolder } from './useWordList';

interface Hangman {
  readonly turns: Turns<HangmanRecord, HangmanState, Refusal>;
  readonly list: ListHolder;
  /** While a list is being opened for a new round. */
  readonly isDealing: Readonly<Ref<boolean>>;
  /** False if the player keeps the round on screen instead. */
  readonly newGame: (options: Options) => Promise<boolean>;
  /** Another round like the one on screen, or else like the last one chosen. */
  readonly nextRound: () => Promise<void>;
  readonly play: (move: Move) => void;
}

function cueFor({ status, guesses, secret }: HangmanState): Cue {
  const isComputers = secret === null;
  if (status !== 'playing') return (status === 'solved') === isComputers ? CUES.lose : CUES.win;
  if (isComputers) return CUES.opponent;
  return { hit: CUES.good, miss: CUES.bad, known: CUES.tap }[guesses.at(-1)?.result ?? 'known'];
}

export function useHangman(): Hangman {
  const route = useRoute();
  const router = useRouter();
  const turns = useTurns(hangmanGame);
  const { record, state, status } = turns;
  const list = useWordList();
  const isDealing = shallowRef(false);

  async function openList(chosenId: string | null): Promise<WordList | null> {
    const id = chosenId ?? everydayListId(language.value);
    const opened = await list.open(id, language.value);
    if (opened && opened.id !== id) {
      notify(t('list.missing'));
      lastOptions.value = { ...lastOptions.value, listId: null };
    }
    return opened;
  }

  async function recordFor(
    { mode, listId, fromMemory }: Options,
    match: Match,
  ): Promise<HangmanRecord | null> {
    if (mode === 'pair') return { mode, match, word: null, fromMemory, moves: [] };
    const opened = await openList(listId);
    if (!opened) return null;
    const { id, entries } = opened;
    if (mode === 'computer')
      return { mode, listId: id, alphabet: mainAlphabet(entries), length: 0, moves: [] };
    const { entry, study } = deal(entries, studyOf(id), seededRandom(freshSeed()));
    keepStudy(id, study);
    const word = { ...entry, secret: boardForm(entry.spelling) };
    return { mode, listId: id, word, isClueShown: false, fromMemory, moves: [] };
  }

  async function begin(options: Options, match: Match): Promise<void> {
    if (isDealing.value) return;
    isDealing.value = true;
    const first = await recordFor(options, match);
    isDealing.value = false;
    if (first) turns.begin(first);
    else if (record.value) notify(t('list.failed'));
  }

  /** A round that nobody has touched is replaced without a question. */
  function hasSomethingToLose(): boolean {
    const round = record.value;
    if (round?.mode === 'pair') return round.word !== null || round.match.score.some(Boolean);
    return Boolean(round?.moves.length);
  }

  async function newGame(options: Options): Promise<boolean> {
    if (hasSomethingToLose() && !(await turns.mayAbandon())) return false;
    lastOptions.value = options;
    lastMatch.value = NEW_MATCH;
    await begin(options, NEW_MATCH);
    return true;
  }

  function nextRound(): Promise<void> {
    const round = record.value;
    const match =
      round?.mode === 'pair' && state.value
        ? matchAfter(round.match, state.value)
        : lastMatch.value;
    return begin({ ...lastOptions.value, ...round }, match);
  }

  function noteEnd(round: HangmanRecord, end: HangmanState): void {
    if (round.mode === 'pair') lastMatch.value = matchAfter(round.match, end);
    if (round.mode === 'solo' && end.status === 'solved') {
      keepStudy(round.listId, withFound(studyOf(round.listId), round.word.spelling));
    }
  }

  function play(move: Move): void {
    const next = turns.play(move);
    if (!next.ok) return;
    playCue(cueFor(next.value));
    if (record.value && isOver(next.value)) noteEnd(record.value, next.value);
  }

  async function startFromAddress(listId: string): Promise<void> {
    const isDeclined = !(await newGame({ ...lastOptions.value, mode: 'solo', listId }));
    // Declining must not bring the question back at the next reload.
    if (isDeclined) await router.replace({ query: { ...route.query, list: undefined } });
  }

  watch([status, () => route.query.list], ([now, listId]) => {
    if (now !== 'ready' || route.path !== '/hangman') return;
    if (typeof listId === 'string') void startFromAddress(listId);
    else if (!record.value) void nextRound();
  });

  return { turns, list, isDealing, newGame, nextRound, play };
}
