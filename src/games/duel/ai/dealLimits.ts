export const DEFAULT_BOARD = 11;
export const DEFAULT_DEAL = 32;
export const SMALLEST_DEAL = 16;
export const LARGEST_DEAL = 256;
