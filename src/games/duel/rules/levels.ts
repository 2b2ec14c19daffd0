export const LEVELS = ['easy', 'classic', 'expert'] as const;
export type Level = (typeof LEVELS)[number];
