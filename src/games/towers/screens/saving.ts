import type { Progress, SaveFormat } from '@/play/savedGame';
import { readRecord, type Options, type TowersRecord } from '../rules/record';
import { secondsLeft, secondsPlayed, type World } from '../rules/world';

export const format: SaveFormat<TowersRecord> = { game: 'towers', version: 1, read: readRecord };

export type Category = `${Options['mode']}-${Options['level']}`;

export const categoryOf = ({ mode, level }: Options): Category => `${mode}-${level}`;

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function progressOf(record: TowersRecord, world: World): Progress {
  const { ending } = world;
  return {
    summary: { clock: clockText(secondsLeft(world)) },
    outcome: ending && {
      result: ending.result,
      category: categoryOf(record),
      figure: secondsPlayed(world),
    },
  };
}
