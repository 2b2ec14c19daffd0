import { expect, test } from 'vitest';
import { describeTest } from '@/games/practice/screens/describeProgress';
import { language } from '@/platform/i18n';
import { today } from '@/platform/today';

test('a test is named by its day, with the article that the day takes', () => {
  const wednesday = (today.value = Date.UTC(2027, 0, 13) / 86_400_000);
  language.value = 'el';
  expect([-1, 0, 1, 2, 3, 5, 7].map((days) => describeTest(wednesday + days))).toEqual([
    undefined,
    'Τεστ σήμερα',
    'Τεστ αύριο',
    'Τεστ την Παρασκευή',
    'Τεστ το Σάββατο',
    'Τεστ τη Δευτέρα',
    'Τεστ στις 20 Ιαν',
  ]);
});
