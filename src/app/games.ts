import { defineAsyncComponent, type Component } from 'vue';
import type { GameCard, PanelPlace } from '@/kit/session/gameCard';

const cards = import.meta.glob<GameCard>('../games/*/index.ts', { eager: true, import: 'card' });

export const GAMES: readonly GameCard[] = Object.values(cards).sort((a, b) => a.order - b.order);

export const panelsAt = (place: PanelPlace): Component[] =>
  GAMES.flatMap(({ panels }) => panels?.[place] ?? []).map((load) => defineAsyncComponent(load));
