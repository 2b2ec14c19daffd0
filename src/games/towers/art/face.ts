import type { Drawing, Paint } from './drawing';

/** Blue's figures smile. Red's wear a bandit's mask, `width` wide. */
export function face(y: number, width: number, line: Paint = 'ink'): Drawing {
  const mask = `M${-width / 2} ${y - 7}h${width}l9-5-3 8 5 6-11-1v7H5l-5-3-5 3H${-width / 2}z`;
  const glare = line === 'ink' ? 'blank' : 'ink';
  return [
    { path: `M-7 ${y - 2}v3M7 ${y - 2}v3`, line, width: 6, only: 'player' },
    { path: `M-7 ${y + 9}q7 7 14 0`, line, width: 3.5, only: 'player' },
    { path: mask, fill: line, line: null, only: 'opponent' },
    { path: `M-10 ${y - 1}l5 2M10 ${y - 1}l-5 2`, line: glare, width: 5, only: 'opponent' },
    { path: `M-6 ${y + 15}q6-4 12 0`, line, width: 3.5, only: 'opponent' },
  ];
}
