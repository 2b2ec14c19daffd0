import * as v from 'valibot';
import { preference } from '@/platform/preferences';
import { introductionTo } from '@/play/introduction';
import { optionsSchema } from '../rules/record';

export const isFirstVisit = introductionTo('towers');

export const hasHadLessons = preference('towers.lessons', v.boolean(), false);

export const lastOptions = preference('towers.options', optionsSchema, {
  mode: 'classic',
  level: 'easy',
});
