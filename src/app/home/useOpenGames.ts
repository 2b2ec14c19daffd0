import { shallowRef, type Ref } from 'vue';
import type { GameCard } from '@/play/gameCard';
import { readOpenGames } from '@/play/gameStore';
import type { SavedGame } from '@/play/savedGame';
import { setAside } from '@/play/setAside';
import { GAMES } from '../games';

export interface OpenGame {
  readonly card: GameCard;
  readonly saved: SavedGame;
}

/** The unfinished games, latest first. A game's own screen reports storage that fails. */
export function useOpenGames(): Readonly<Ref<readonly OpenGame[]>> {
  const openGames = shallowRef<readonly OpenGame[]>([]);

  void readOpenGames().then((rows) => {
    if (!rows.ok) return;
    openGames.value = rows.value
      .filter(({ id }) => !setAside.value.includes(id))
      .flatMap((saved) =>
        GAMES.filter(({ id }) => id === saved.game).map((card) => ({ card, saved })),
      );
  });

  return openGames;
}
