import * as v from 'valibot';
import { preference } from '@/platform/preferences';
import { optionsSchema } from '../rules/record';

export const isIntroduced = preference('towers.introduced', v.boolean(), false);

export const hasHadLessons = preference('towers.lessons', v.boolean(), false);

export const lastOptions = preference('towers.options', optionsSchema, {
  mode: 'classic',
  level: 'easy',
});
