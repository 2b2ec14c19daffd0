import { t } from './messages/card';
import type { GameCard } from '@/kit/session/gameCard';
import TowersPicture from './screens/TowersPicture.vue';

const CATEGORIES = [
  'campaign',
  'spelling',
  'classic-easy',
  'classic-normal',
  'classic-hard',
  'battle-easy',
  'battle-normal',
  'battle-hard',
  'classic-pair',
  'battle-pair',
] as const;

export const card: GameCard = {
  id: 'towers',
  order: 2,
  picture: TowersPicture,
  screens: {
    '': () => import('./screens/TowersScreen.vue'),
    campaign: () => import('./screens/campaign/TowersCampaignScreen.vue'),
    replay: () => import('./screens/replay/TowersReplayScreen.vue'),
  },
  listUse: 'mode',
  title: () => t('title'),
  describe: (summary) => t(summary.number ? 'stageSummary' : 'summary', summary),
  linksFor: ({ outcome }) => (outcome ? [{ label: t('replay'), path: '/towers/replay' }] : []),
  categories: () =>
    CATEGORIES.map((id) => ({
      id,
      label: t(id),
      sides: id.endsWith('pair') ? [t('blue'), t('red')] : undefined,
    })),
  figureLabel: () => t('figure'),
};
