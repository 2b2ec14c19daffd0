import { t } from './messages/card';
import type { GameCard } from '@/kit/session/gameCard';
import HangmanPicture from './screens/HangmanPicture.vue';

export const card: GameCard = {
  id: 'hangman',
  order: 3,
  picture: HangmanPicture,
  screens: { '': () => import('./screens/HangmanScreen.vue') },
  listUse: 'game',
  title: () => t('title'),
  describe: (summary) => t(summary.shown ? 'progress' : 'setting', summary),
  categories: () =>
    (['solo', 'pair', 'computer'] as const).map((id) => ({
      id,
      label: t(id),
      sides: id === 'pair' ? [t('first'), t('second')] : undefined,
    })),
  figureLabel: () => t('misses'),
};
