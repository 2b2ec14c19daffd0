import { afterFrame } from '@/platform/afterFrame';
import { playTones, prepareSound, resumeSound, type Tone } from '@/platform/sound';
import { vibrate } from '@/platform/vibration';

export interface Cue {
  readonly tones: readonly Tone[];
  readonly buzz?: VibratePattern;
}

const notes = (seconds: number, ...pitches: number[]): Tone[] =>
  pitches.map((hertz) => ({ hertz, seconds }));

/** What every game sounds like. A game may add cues of its own. */
export const CUES = {
  tap: { tones: notes(0.04, 660), buzz: 5 },
  good: { tones: notes(0.09, 587, 880), buzz: 15 },
  bad: { tones: [{ hertz: 220, toHertz: 150, seconds: 0.2 }], buzz: [25, 40, 25] },
  opponent: { tones: notes(0.09, 440, 349) },
  win: { tones: notes(0.14, 523, 659, 784, 1047), buzz: [30, 50, 30, 50, 90] },
  lose: { tones: notes(0.2, 392, 330, 262), buzz: 140 },
} satisfies Record<string, Cue>;

/** A cue plays after the next frame, so that drawing a tap's effect does not wait for its sound. */
export function playCue({ tones, buzz }: Cue): void {
  resumeSound();
  afterFrame(() => {
    playTones(tones);
    if (buzz) vibrate(buzz);
  });
}

// This module arrives with the first game, which is drawn by then.
setTimeout(prepareSound, 300);
