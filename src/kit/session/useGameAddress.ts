import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** What the address asks of a game's screen, such as `{ list: 'en-animals' }`. */
export type GameRequest = Readonly<Partial<Record<string, string>>>;

/** Reads and writes the query of a game's screen, in which `?game=` names the game on it. */
export function useGameAddress() {
  const route = useRoute();
  const router = useRouter();
  const ownPath = route.path;

  const query = computed<GameRequest>((previous = {}) =>
    route.path === ownPath
      ? Object.fromEntries(Object.entries(route.query).map(([key, text]) => [key, String(text)]))
      : previous,
  );

  return {
    query,
    /** It asks for more than a game by its id. */
    hasRequest: computed(() => Object.keys(query.value).some((key) => key !== 'game')),
    /**
     * Puts the game's id in the address, so that a reload comes back to it and does not repeat a
     * request.
     */
    show(game: string | undefined): void {
      // Replacing it would call off a navigation, such as Back, that is under way.
      const isStillHere = router.resolve(router.options.history.location).path === ownPath;
      if (isStillHere) void router.replace({ query: { game } });
    },
  };
}
