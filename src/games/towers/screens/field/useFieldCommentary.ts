import { watch } from 'vue';
import { playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { t } from '../../messages';
import { PACE } from '../../rules/field';
import { isRush } from '../../rules/spawning';
import {
  clockText,
  hitPointsOf,
  isUnit,
  secondsLeft,
  type World,
  type WorldEvent,
} from '../../rules/world';
import { towerName, voiceOf } from '../wording';
import { COUNTDOWN, cueOf, endCueOf, SCHOOL_BELL } from './cues';
import type { Playback } from './usePlayback';

export const COUNTDOWN_SECONDS = 10;
const REPORT_EVERY_SECONDS = 15;

/** In a Battle the player has to answer the computer's units, so those are called out too. */
function wordsFor(world: World, event: WorldEvent): string | undefined {
  if (event.type === 'fall' && !isUnit(event.victim))
    return t('spoken.fell', { tower: towerName(world, event.victim) });
  if (event.type !== 'spawn') return undefined;
  const values = { kind: t(`kinds.${event.kind}`), x: event.x / PACE };
  if (world.isFaceToFace) return `${t(`pair.sides.${event.side}`)}: ${t('spoken.sent', values)}`;
  if (event.side === 'player') return t('spoken.sent', values);
  return world.mode === 'battle' ? t('spoken.coming', values) : undefined;
}

const reportOn = (world: World): string =>
  t(`${voiceOf(world)}.report`, {
    clock: clockText(secondsLeft(world)),
    player: hitPointsOf(world, 'player'),
    opponent: hitPointsOf(world, 'opponent'),
  });

/** The game for the ear: sounds, vibration, and what a screen reader says. */
export function useFieldCommentary(playback: Playback): void {
  /** A sharpener lands several blows at once, and they make one sound. */
  const heardIn = new Map<Cue, number>();

  playback.onEvent((event) => {
    const { world } = playback;
    const cue = cueOf(world, event);
    if (cue && heardIn.get(cue) !== world.tick) playCue(cue);
    if (cue) heardIn.set(cue, world.tick);
    const words = wordsFor(world, event);
    if (words) announce(words);
  });
  watch(
    [() => secondsLeft(playback.world), () => isRush(playback.world)],
    ([seconds, rushes], [, rushed]) => {
      if (!playback.isRunning) return;
      if (seconds <= COUNTDOWN_SECONDS) playCue(COUNTDOWN);
      if (rushes && !rushed) {
        playCue(SCHOOL_BELL);
        announce(t('rush'));
      } else if (seconds % REPORT_EVERY_SECONDS === 0) announce(reportOn(playback.world));
    },
  );
  watch(
    () => playback.isRunning,
    (runs) => {
      if (playback.world.ending && !runs) playCue(endCueOf(playback.world));
    },
  );
}
