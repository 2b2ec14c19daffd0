import { t } from './messages/card';
import type { GameCard } from '@/play/gameCard';
import DuelPicture from './screens/DuelPicture.vue';

const CATEGORIES = ['easy', 'classic', 'expert', 'open', 'person', 'friend', 'practice'] as const;

export const card: GameCard = {
  id: 'duel',
  order: 1,
  picture: DuelPicture,
  screens: {
    '': () => import('./screens/DuelScreen.vue'),
    review: () => import('./screens/coach/ReviewScreen.vue'),
    puzzle: () => import('./screens/coach/PuzzleScreen.vue'),
    friends: () => import('./screens/link/FriendsScreen.vue'),
    'move/:packed(.*)': () => import('./screens/link/ReceiveScreen.vue'),
  },
  playsLists: true,
  title: () => t('title'),
  describe: (summary) => t(summary.turn === 'theirs' ? 'theirTurn' : 'yourTurn', summary),
  categories: () =>
    CATEGORIES.map((id) => ({
      id,
      label: t(id),
      sides: id === 'person' ? [t('blue'), t('red')] : undefined,
    })),
  figureLabel: () => t('points'),
};
