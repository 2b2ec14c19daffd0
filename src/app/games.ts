import type { GameCard } from '@/play/gameCard';

const cards = import.meta.glob<GameCard>('../games/*/index.ts', { eager: true, import: 'card' });

export const GAMES: readonly GameCard[] = Object.values(cards).sort((a, b) => a.order - b.order);
