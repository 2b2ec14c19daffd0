import type { GameCard } from '@/kit/session/gameCard';
import { t } from './messages/card';
import PracticePicture from './screens/PracticePicture.vue';

export const card: GameCard = {
  id: 'practice',
  order: 0,
  picture: PracticePicture,
  screens: { '': () => import('./screens/PracticeScreen.vue') },
  panels: {
    homeLead: () => import('./screens/panels/PracticeLead.vue'),
    statistics: () => import('./screens/panels/PracticeTotals.vue'),
  },
  listUse: 'homework',
  title: () => t('title'),
  describe: (summary) => t(summary.testOf ? 'testProgress' : 'progress', summary),
  describeEnd: (summary, right) => t(summary.testOf ? 'testEnd' : 'end', { ...summary, right }),
  categories: () => [
    { id: 'round', label: t('rounds'), hasNoWinner: true },
    { id: 'test', label: t('test'), hasNoWinner: true },
  ],
  figureLabel: () => t('rightAtOnce'),
};
