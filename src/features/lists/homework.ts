import { inject } from 'vue';
import { useRoute } from 'vue-router';
import { linkTo } from '@/platform/addresses';
import { GAME_CARDS } from '@/kit/session/gameCard';
import { builtInList } from '@/kit/lists/builtInLists';

/** Homework is a list's link that goes on to the lists' main game. */
export function useHomework() {
  const route = useRoute();
  const mainGame = inject(GAME_CARDS, []).find((card) => card.playsLists);
  const routeOf = (id: string): string => `/${mainGame?.id ?? ''}?list=${id}`;
  return {
    routeOf,
    /** An older Tetradio passes over the query, and still keeps the list. */
    linkOf: (id: string, listLink: string): string =>
      builtInList(id) ? linkTo(routeOf(id)) : `${listLink}?as=homework`,
    hasArrived: (): boolean => route.query.as === 'homework',
  };
}
