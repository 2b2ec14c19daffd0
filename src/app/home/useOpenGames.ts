import { computed } from 'vue';
import { AT_ONCE, useJob } from '@/platform/useJob';
import type { GameCard } from '@/play/gameCard';
import { readGamesByStatus } from '@/play/gameQueries';
import type { SavedGame } from '@/play/savedGame';
import { setAside } from '@/play/setAside';
import { GAMES } from '../games';
import { openStorage } from '../openStorage';

export interface OpenGame {
  readonly card: GameCard;
  readonly saved: SavedGame;
}

/** The unfinished games, latest first. A game's own screen reports storage that fails. */
export function useOpenGames() {
  const rows = useJob(() => openStorage().then(() => readGamesByStatus('open')), AT_ONCE);
  return computed((): OpenGame[] =>
    (rows.value ?? [])
      .filter(({ id }) => !setAside.value.includes(id))
      .flatMap((saved) =>
        GAMES.filter(({ id }) => id === saved.game).map((card) => ({ card, saved })),
      ),
  );
}
