import { t } from './messages/card';
import type { GameCard } from '@/play/gameCard';
import TowersPicture from './screens/TowersPicture.vue';

const CATEGORIES = [
  'classic-easy',
  'classic-normal',
  'classic-hard',
  'battle-easy',
  'battle-normal',
  'battle-hard',
] as const;

export const card: GameCard = {
  id: 'towers',
  order: 2,
  picture: TowersPicture,
  screens: {
    '': () => import('./screens/TowersScreen.vue'),
    replay: () => import('./screens/replay/TowersReplayScreen.vue'),
  },
  title: () => t('title'),
  describe: (summary) => t('summary', summary),
  linksFor: ({ outcome }) => (outcome ? [{ label: t('replay'), path: '/towers/replay' }] : []),
  categories: () => CATEGORIES.map((id) => ({ id, label: t(id) })),
  figureLabel: () => t('figure'),
};
