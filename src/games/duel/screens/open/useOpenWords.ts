import { computed } from 'vue';
import { useDictionary } from '@/kit/lists/useDictionary';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { t } from '../../messages';
import { wordsFormable } from '../../rules/aiming';
import type { Match } from '../../rules/match';
import { wordsPlayed, type DuelState } from '../../rules/turns';
import { useDraft } from '../table/useDraft';

/** A draft whose words are judged by the deal or, in open play, by the dictionary. */
export function useOpenWords(game: { match: Match; state: DuelState }) {
  const dictionary = useDictionary(() => game.match.dictionary ?? null);
  const played = computed(() => new Set(wordsPlayed(game.state)));
  const draft = useDraft(() => game.state.position, isAvailable);

  const lookUp = useJob(dictionary.known, {
    input: () =>
      dictionary.file.value && draft.word !== null
        ? wordsFormable(game.state.position, draft.word)
        : null,
  });

  function isAvailable(word: string): boolean {
    const { isOpenPlay, wordsLeft } = game.state.position;
    if (!isOpenPlay) return wordsLeft.has(word);
    return !played.value.has(word) && (lookUp.value?.includes(word) ?? true);
  }

  // A link is believed about its words, as dictionaries may differ, but the player is told.
  useJob(dictionary.known, {
    input() {
      const last = game.state.turns.at(-1);
      const isFriends = game.match.opponent === 'friend' && last?.seat !== game.match.seat;
      const words = last?.scoring?.words.map(({ word }) => word);
      return dictionary.file.value && isFriends && words ? words : null;
    },
    onDone(known, words) {
      const unknown = words.filter((word) => !known.includes(word));
      if (unknown.length > 0) notify(t('open.unknownFromFriend', { words: unknown.join(', ') }));
    },
  });

  /** The dictionary has yet to answer about the draft's word. */
  const isPending = computed(
    () => game.state.position.isOpenPlay && draft.word !== null && !lookUp.value,
  );

  /** Why the word cannot be played anywhere, if that is known before it is placed. */
  const note = computed(() => {
    const { word } = draft;
    if (word === null || !game.state.position.isOpenPlay) return undefined;
    if (isPending.value) return t('prompt.checking');
    if (draft.ghost || isAvailable(word)) return undefined;
    return t(played.value.has(word) ? 'refusal.used' : 'refusal.not-available', { word });
  });

  return { dictionary, draft, isPending, note };
}
