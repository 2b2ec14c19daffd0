import { shallowRef } from 'vue';

export const MS_PER_DAY = 86_400_000;

/** Counts the days from 1970 to a moment's date, by the player's own calendar. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MS_PER_DAY;
}

/** Formats a date as "2027-01-08", by the player's own calendar. */
export const isoDateOf = (time: number): string =>
  new Date(dayOf(time) * MS_PER_DAY).toISOString().slice(0, 10);

const NIGHT_ENDS_AFTER_MS = 4 * 3_600_000;

/** Word memory's day turns at 4 in the morning, so that an evening's work past midnight is one day's. */
export const studyDayOf = (time: number): number => dayOf(time - NIGHT_ENDS_AFTER_MS);

const CHECK_EVERY_MS = 60_000;

/** It follows the clock, since an installed app stays open for days. */
export const today = shallowRef(dayOf(Date.now()));

export const studyDay = shallowRef(studyDayOf(Date.now()));

function check(): void {
  today.value = dayOf(Date.now());
  studyDay.value = studyDayOf(Date.now());
}

addEventListener('visibilitychange', check);
setInterval(check, CHECK_EVERY_MS);
