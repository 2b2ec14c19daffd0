import * as v from 'valibot';
import { lessonSchema } from '@/core/lesson/lesson';
import { preference } from '@/platform/preferences';

/** A lesson is the device's and no player's, so it reaches nobody's games or word memory. */
export const lastLesson = preference(
  'lesson',
  v.nullable(
    v.object({
      list: v.string(),
      homework: v.optional(v.string()),
      day: v.number(),
      lesson: lessonSchema,
    }),
  ),
  null,
);
