import type { Kind } from '../../rules/world';
import type { Drawing } from './drawing';

/** The player's units smile. The computer's wear a bandit's mask, `width` wide. */
function face(y: number, width: number): Drawing {
  const eyes = `M-7 ${y - 2}v3M7 ${y - 2}v3`;
  const mask = `M${-width / 2} ${y - 7}h${width}l9-5-3 8 5 6-11-1v7H5l-5-3-5 3H${-width / 2}z`;
  return [
    { path: eyes, width: 6, only: 'player' },
    { path: `M-7 ${y + 9}q7 7 14 0`, width: 3.5, only: 'player' },
    { path: mask, fill: 'ink', line: null, only: 'opponent' },
    { path: `M-10 ${y - 1}l5 2M10 ${y - 1}l-5 2`, line: 'blank', width: 5, only: 'opponent' },
    { path: `M-6 ${y + 15}q6-4 12 0`, width: 3.5, only: 'opponent' },
  ];
}

export const UNIT_DRAWINGS: Record<Kind, Drawing> = {
  pencil: [
    { path: 'M-8 34l-1 11h-8M8 34l1 11h8M-18 6l-10 9M18 6l10-8' },
    { path: 'M-18 23v6q0 7 7 7h22q7 0 7-7v-6z', fill: 'pink' },
    { path: 'M-18-18q-1 21 0 42 18 1 36 0 1-21 0-42z', fill: 'tint' },
    { path: 'M-18-18L0-47l18 29q-6 8-12 1-6 7-12 0-6 7-12-1z', fill: 'wood' },
    { path: 'M0-47l7 12q-7 3-14 0z', fill: 'ink' },
    ...face(1, 36),
  ],
  eraser: [
    { path: 'M-15 30l-1 13h-10M15 30l1 13h10M-33 6q-13 0-11-14M33 6q13 0 11-14', width: 5.5 },
    { path: 'M-30-10v-15q0-12 12-12h28q20 2 20 18v9z', fill: 'pink' },
    { path: 'M-21-22q0-6 7-6', line: 'blank', width: 4 },
    { path: 'M-33-13q33-2 66 0 1 22 0 44-33 2-66 0-1-22 0-44z', fill: 'tint' },
    { path: 'M-25 25l5-7M-18 25l3-4M20 25l5-7', width: 2.5 },
    ...face(3, 64),
  ],
  plane: [
    { path: 'M0-46l-11 72L0 42l11-16z', fill: 'tint' },
    { path: 'M0-46Q-24-6-43 36l32-10z', fill: 'blank', only: 'player' },
    { path: 'M0-46Q24-6 43 36L11 26z', fill: 'tint', only: 'player' },
    { path: 'M-21 14h.1M21 14h.1', width: 9, only: 'player' },
    { path: 'M0-46L-45 38l17-14 5 11 12-9z', fill: 'tint', only: 'opponent' },
    { path: 'M0-46L45 38 28 24l-5 11-12-9z', fill: 'tint', only: 'opponent' },
    { path: 'M-20-4l12 4M-27 10l17 4M20-4L8 0M27 10l-17 4', width: 5, only: 'opponent' },
    { path: 'M0-40v80', width: 3 },
  ],
};

/** It flies to the right. */
export const SHOT: Drawing = [
  { path: 'M-44 0Q0-22 22-20a20 20 0 010 40Q0 22-44 0z', fill: 'ink', line: 'ground', width: 7 },
];
