import { t } from '@/i18n/hangman/card';
import type { GameCard } from '@/play/gameCard';
import HangmanPicture from './ui/HangmanPicture.vue';

export const card: GameCard = {
  id: 'hangman',
  order: 3,
  picture: HangmanPicture,
  screens: { '': () => import('./ui/HangmanScreen.vue') },
  title: () => t('title'),
  describe: (summary) => t(summary.shown ? 'progress' : 'setting', summary),
  categories: () => (['solo', 'pair', 'computer'] as const).map((id) => ({ id, label: t(id) })),
  figureLabel: () => t('misses'),
};
