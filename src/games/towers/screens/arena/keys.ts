import type { Side } from '../../rules/field';

/** One person's keys. Letters go by their place, so that they work in a Greek layout too. */
export interface Keys {
  /** For each place in the tray. */
  readonly kinds: readonly (readonly string[])[];
  /** Left, right, up and down. */
  readonly aim: readonly string[];
  readonly send: readonly string[];
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** G is where Γ is. */
export const SOLO_KEYS: Keys = {
  kinds: [
    ['Digit1', 'Numpad1', 'KeyA'],
    ['Digit2', 'Numpad2', 'KeyB'],
    ['Digit3', 'Numpad3', 'KeyC', 'KeyG'],
  ],
  aim: ARROWS,
  send: [' ', 'Enter'],
};

export const PAIR_KEYS: Record<Side, Keys> = {
  player: {
    kinds: [['Digit1'], ['Digit2'], ['Digit3']],
    aim: ['KeyA', 'KeyD', 'KeyW', 'KeyS'],
    send: [' '],
  },
  opponent: { kinds: [['Digit8'], ['Digit9'], ['Digit0']], aim: ARROWS, send: ['Enter'] },
};
