import type { Part } from '../../rules/turns';

/** Paths in a 120 × 120 box, each drawn in one stroke of the pen. */
interface Scene {
  readonly backdrop: readonly string[];
  readonly parts: Readonly<Record<Part, readonly string[]>>;
  readonly faces: Readonly<Record<'calm' | 'worried' | 'lost', string>>;
}

export const SCENES: Readonly<Record<'gallows' | 'snowman', Scene>> = {
  gallows: {
    backdrop: [
      'M10 115q28-2 56 0',
      'M30 114q2-55 0-108',
      'M30 6q27-2 55 1',
      'M31 27 51 6',
      'M85 7v14',
    ],
    parts: {
      head: ['M85 21c-16 0-16 24 0 24s16-24-1-24'],
      body: ['M85 45q1.5 17 0 34'],
      leftArm: ['M85 53q-9 6-15 15'],
      rightArm: ['M86 53q9 6 15 15'],
      leftLeg: ['M85 79q-6 11-12 21l-5-1'],
      rightLeg: ['M85 79q6 11 12 21l5-1'],
    },
    faces: {
      calm: 'M81 30v2m8-2v2m-8 5q4 3.5 8 0',
      worried: 'M81 30v2m8-2v2m-8 7q4-3.5 8 0',
      lost: 'm79 29 3.5 3.5m0-3.5L79 32.5M87.5 29l3.5 3.5m0-3.5-3.5 3.5M81 39h8',
    },
  },
  snowman: {
    backdrop: [
      'M4 114q28-5 56-1t56-1',
      'M16 14v14m-6-10.5 12 7m0-7-12 7',
      'M102 8v14m-6-10.5 12 7m0-7-12 7',
      'M108 84v10m-4.5-7.5 9 5m0-5-9 5',
      'M12 80v10m-4.5-7.5 9 5m0-5-9 5',
    ],
    parts: {
      head: ['M51 22c-14 12-3 28 9 28s23-16 9-28', 'M45 22h30m-24 0 1-14h16l1 14'],
      body: ['M50 47C24 62 30 103 60 103s36-41 10-56', 'M60 63v1m0 11v1m0 11v1'],
      leftArm: ['M38 64 19 51m7 5-9 2m9-2-1-9'],
      rightArm: ['m82 64 19-13m-7 5 9 2m-9-2 1-9'],
      leftLeg: ['M46 99v5c-12 0-12 8-6 8h14v-9'],
      rightLeg: ['M74 99v5c12 0 12 8 6 8H66v-9'],
    },
    faces: {
      calm: 'M55 30v1.5m10-1.5v1.5M60 34l7 2.5-7 1M54 41q6 5 12 0',
      worried: 'M55 30v1.5m10-1.5v1.5M60 34l7 2.5-7 1M54 41q6 5 12 0',
      lost: 'M53 31q2-3 4 0m6 0q2-3 4 0M60 34l7 2.5-7 1M54 41q6 5 12 0',
    },
  },
};
