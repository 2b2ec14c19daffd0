import * as v from 'valibot';
import { option } from '@/players/options';
import { optionsSchema } from '../rules/record';

export const hasHadLessons = option('towers.lessons', v.boolean(), false);

export const lastOptions = option('towers.options', optionsSchema, {
  mode: 'classic',
  level: 'easy',
});
