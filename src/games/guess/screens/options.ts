import * as v from 'valibot';
import { option } from '@/kit/players/options';
import { LEVELS } from '../rules/levels';
import { limitsSchema } from '../rules/record';

export const GUESSERS = ['player', 'computer'] as const;

export const guesser = option('guess.guesser', v.picklist(GUESSERS), 'player');
export const lastLevel = option('guess.level', v.picklist(LEVELS), 'normal');
export const customLimits = option('guess.custom', limitsSchema, {
  low: 1,
  high: 1000,
  tries: 10,
});
