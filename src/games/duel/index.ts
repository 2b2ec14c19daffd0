import { t } from '@/i18n/duel/card';
import type { GameCard } from '@/play/gameCard';
import DuelPicture from './ui/DuelPicture.vue';

const CATEGORIES = ['easy', 'classic', 'expert', 'open', 'person', 'friend', 'practice'] as const;

export const card: GameCard = {
  id: 'duel',
  order: 1,
  picture: DuelPicture,
  screens: {
    '': () => import('./ui/DuelScreen.vue'),
    review: () => import('./ui/coach/ReviewScreen.vue'),
    puzzle: () => import('./ui/coach/PuzzleScreen.vue'),
    friends: () => import('./ui/link/FriendsScreen.vue'),
    'move/:packed(.*)': () => import('./ui/link/ReceiveScreen.vue'),
  },
  title: () => t('title'),
  describe: (summary) => t(summary.turn === 'theirs' ? 'theirTurn' : 'yourTurn', summary),
  categories: () => CATEGORIES.map((id) => ({ id, label: t(id) })),
  figureLabel: () => t('points'),
};
