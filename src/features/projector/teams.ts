import { Eraser, Pencil, Ruler, Send } from '@lucide/vue';
import type { Component } from 'vue';
import { t } from './messages';

const TEAMS = [
  { id: 'pencils', icon: Pencil, ink: 'var(--blue)' },
  { id: 'erasers', icon: Eraser, ink: 'var(--red)' },
  { id: 'planes', icon: Send, ink: 'var(--green)' },
  { id: 'rulers', icon: Ruler, ink: 'var(--text)' },
] as const;

interface Team {
  readonly name: string;
  readonly icon: Component;
  readonly ink: string;
  readonly score: number;
}

export const teamsWith = (scores: readonly number[]): Team[] =>
  TEAMS.slice(0, scores.length).map(({ id, ...look }, place) => ({
    ...look,
    name: t(`team.${id}`),
    score: scores[place] ?? 0,
  }));
