import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { t } from '../../messages';
import { useDictionary } from '@/lists/useDictionary';
import { notify } from '@/ui/notices';
import { watcherSignal } from '@/ui/watcherSignal';
import { wordsFormable } from '../../rules/aiming';
import { wordsPlayed, type DuelState } from '../../rules/game';
import type { Match } from '../match';
import { useDraft, type Draft } from '../table/useDraft';

export interface OpenWords {
  readonly dictionary: ReturnType<typeof useDictionary>;
  readonly draft: Draft;
  /** The dictionary has yet to answer about the draft's word. */
  readonly isPending: ComputedRef<boolean>;
  /** Why the word cannot be played anywhere, if that is known before it is placed. */
  readonly note: ComputedRef<string | undefined>;
}

/** A draft whose words are judged by the deal or, in open play, by the dictionary. */
export function useOpenWords(game: { match: Match; state: DuelState }): OpenWords {
  const dictionary = useDictionary(computed(() => game.match.dictionary ?? null));
  const answer = shallowRef<{ word: string; state: DuelState; known: ReadonlySet<string> } | null>(
    null,
  );
  const played = computed(() => new Set(wordsPlayed(game.state)));

  const isAnswered = (): boolean =>
    answer.value?.word === draft.word.value && answer.value.state === game.state;

  function isAvailable(word: string): boolean {
    const { isOpenPlay, wordsLeft } = game.state.position;
    if (!isOpenPlay) return wordsLeft.has(word);
    return !played.value.has(word) && (!isAnswered() || answer.value?.known.has(word) === true);
  }

  const draft = useDraft(() => game.state.position, isAvailable);

  watch([draft.word, dictionary.status], async ([word, status]) => {
    if (word === null || status !== 'ready') return;
    const signal = watcherSignal();
    const { state } = game;
    const known = await dictionary.known(wordsFormable(state.position, word));
    if (known.ok && !signal.aborted) answer.value = { word, state, known: new Set(known.value) };
  });

  // A link is believed about its words, as dictionaries may differ, but the player is told.
  watch([() => game.state, dictionary.status], async ([{ turns }, status]) => {
    const last = turns.at(-1);
    if (status !== 'ready' || game.match.opponent !== 'friend' || last?.seat === game.match.seat)
      return;
    const words = last?.scoring?.words.map(({ word }) => word) ?? [];
    const known = await dictionary.known(words);
    const unknown = known.ok ? words.filter((word) => !known.value.includes(word)) : [];
    if (unknown.length > 0) notify(t('open.unknownFromFriend', { words: unknown.join(', ') }));
  });

  const isPending = computed(
    () => game.state.position.isOpenPlay && draft.word.value !== null && !isAnswered(),
  );

  const note = computed(() => {
    const word = draft.word.value;
    if (word === null || !game.state.position.isOpenPlay) return undefined;
    if (isPending.value) return t('prompt.checking');
    if (draft.ghost.value || isAvailable(word)) return undefined;
    return t(played.value.has(word) ? 'refusal.used' : 'refusal.not-available', { word });
  });

  return { dictionary, draft, isPending, note };
}
