import type { GameCard } from '@/kit/session/gameCard';
import { t } from './messages/card';
import TilesPicture from './screens/TilesPicture.vue';

const CATEGORIES = ['easy', 'medium', 'strong', 'expert', 'person'] as const;

export const card: GameCard = {
  id: 'tiles',
  order: 3.5,
  picture: TilesPicture,
  screens: {
    '': () => import('./screens/TilesScreen.vue'),
    review: () => import('./screens/ReviewScreen.vue'),
  },
  title: () => t('title'),
  describe: ({ score }) => String(score),
  linksFor: ({ outcome }) => (outcome ? [{ label: t('review'), path: '/tiles/review' }] : []),
  categories: () =>
    CATEGORIES.map((id) => ({
      id,
      label: t(id),
      sides: id === 'person' ? [t('blue'), t('red')] : undefined,
    })),
  figureLabel: () => t('points'),
};
