import * as v from 'valibot';
import { preference } from './preferences';

export interface Tone {
  readonly hertz: number;
  readonly seconds: number;
  /** The pitch that the tone slides to. */
  readonly toHertz?: number;
  readonly wave?: OscillatorType;
}

const VOLUME = 0.12;
const SILENCE = 0.0001;
const REST_AFTER_MS = 4000;

export const soundOn = preference('sound', v.boolean(), true);

let audio: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

function schedule(context: AudioContext, tone: Tone, start: number): void {
  const end = start + tone.seconds;
  const oscillator = new OscillatorNode(context, { type: tone.wave ?? 'triangle' });
  oscillator.frequency
    .setValueAtTime(tone.hertz, start)
    .exponentialRampToValueAtTime(tone.toHertz ?? tone.hertz, end);
  const envelope = new GainNode(context);
  envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

function wake(): AudioContext {
  const context = (audio ??= new AudioContext());
  // A running context keeps the audio thread awake, which drains an idle phone.
  clearTimeout(restTimer);
  restTimer = setTimeout(() => void context.suspend(), REST_AFTER_MS);
  return context;
}

/** Opening the audio device blocks the page, and had better not happen under the first tap. */
export function prepareSound(): void {
  if (soundOn.value) wake();
}

/** Safari lets sound start only while it is handling a tap. */
export function resumeSound(): void {
  if (soundOn.value && audio?.state !== 'running') void wake().resume();
}

/** Plays the tones one after another. */
export function playTones(tones: readonly Tone[]): void {
  if (!soundOn.value) return;
  const context = wake();
  let start = context.currentTime;
  for (const tone of tones) {
    schedule(context, tone, start);
    start += tone.seconds;
  }
}
