import * as v from 'valibot';
import { preference } from './preferences';

/** iOS has no vibration. */
export const canVibrate = 'vibrate' in navigator;

export const vibrationOn = preference('vibration', v.boolean(), true);

export function vibrate(pattern: VibratePattern): void {
  if (canVibrate && vibrationOn.value) navigator.vibrate(pattern);
}
