import { t } from './messages/card';
import type { GameCard } from '@/kit/session/gameCard';
import GuessPicture from './screens/GuessPicture.vue';

export const card: GameCard = {
  id: 'guess',
  order: 4,
  picture: GuessPicture,
  screens: { '': () => import('./screens/GuessScreen.vue') },
  title: () => t('title'),
  describe: (summary) => t('progress', summary),
  categories: () =>
    (['easy', 'normal', 'hard', 'custom', 'swapped'] as const).map((id) => ({
      id,
      label: t(id),
      hasNoWinner: id === 'swapped',
    })),
  figureLabel: () => t('tries'),
};
