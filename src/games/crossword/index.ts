import type { GameCard } from '@/kit/session/gameCard';
import { t } from './messages/card';
import CrosswordPicture from './screens/CrosswordPicture.vue';

export const card: GameCard = {
  id: 'crossword',
  order: 5,
  picture: CrosswordPicture,
  screens: { '': () => import('./screens/CrosswordScreen.vue') },
  listUse: 'game',
  title: () => t('title'),
  describe: (summary) => t('progress', summary),
  categories: () =>
    (['clues', 'fillIn'] as const).map((id) => ({ id, label: t(id), hasNoWinner: true })),
  figureLabel: () => t('unaided'),
};
