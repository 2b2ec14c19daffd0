import { t } from './messages/card';
import type { Summary } from '@/core/lib/game';
import type { GameCard } from '@/kit/session/gameCard';
import DuelPicture from './screens/DuelPicture.vue';

const CATEGORIES = ['easy', 'classic', 'expert', 'open', 'person', 'friend', 'practice'] as const;

const TURNS = ['yours', 'theirs', 'unsent', 'blue', 'red'] as const;

function describe({ score = '', turn, opponent, friendName }: Summary): string {
  // Version 1 called either side's turn "yours" where two people share the device.
  const isKnown = opponent !== 'person' || turn !== 'yours';
  const whose = isKnown && TURNS.find((each) => each === turn);
  const standing = whose ? t(`turn.${whose}`, { score }) : String(score);
  return friendName ? t('against', { name: friendName, standing }) : standing;
}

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
  panels: { tileMark: () => import('./screens/coach/DailyNote.vue') },
  listUse: 'game',
  title: () => t('title'),
  describe,
  linksFor: ({ summary, outcome, record }) => [
    ...(summary.turn === 'unsent'
      ? [{ label: t('send'), path: '/duel', query: { send: 'move' } }]
      : []),
    ...(outcome && !(record as { dictionary?: string } | null)?.dictionary
      ? [{ label: t('review'), path: '/duel/review' }]
      : []),
  ],
  categories: () =>
    CATEGORIES.map((id) => ({
      id,
      label: t(id),
      sides: id === 'person' ? [t('blue'), t('red')] : undefined,
    })),
  figureLabel: () => t('points'),
};
