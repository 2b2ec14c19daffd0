import type { RouteLocationRaw } from 'vue-router';

/** The views of a class share one route, so that its year is read once for all of them. */
export const placeIn = (
  classId: string,
  view: { homework?: string; paper?: string; pupil?: string } = {},
): RouteLocationRaw => ({ path: '/class', query: { class: classId, ...view } });
