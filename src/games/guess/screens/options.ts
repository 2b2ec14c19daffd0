import * as v from 'valibot';
import { preference } from '@/platform/preferences';
import { introductionTo } from '@/play/introduction';
import { LEVELS } from '../rules/levels';
import { limitsSchema } from '../rules/record';

export const GUESSERS = ['player', 'computer'] as const;

export const guesser = preference('guess.guesser', v.picklist(GUESSERS), 'player');
export const lastLevel = preference('guess.level', v.picklist(LEVELS), 'normal');
export const customLimits = preference('guess.custom', limitsSchema, {
  low: 1,
  high: 1000,
  tries: 10,
});
export const isFirstVisit = introductionTo('guess');
