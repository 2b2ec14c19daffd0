import { watch } from 'vue';
import { t } from '@/platform/messages';
import { playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';

interface Commentary {
  readonly moves: () => number;
  /** How the game stands, for a screen reader. */
  readonly words: () => string;
  /** The sound of the last move. */
  readonly cue: () => Cue;
}

/** Announces each move of a game to a screen reader, and plays its sound. */
export function useCommentary({ moves, words, cue }: Commentary): void {
  watch(
    [moves, words],
    ([count, text], [before = count]) => {
      announce(count < before ? `${t('undone')} ${text}` : text);
      if (count > before) playCue(cue());
    },
    { immediate: true },
  );
}
