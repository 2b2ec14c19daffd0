export const LEVELS = ['easy', 'classic'] as const;
export type Level = (typeof LEVELS)[number];
