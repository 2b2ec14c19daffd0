import { t } from '../messages';
import { verdictOf } from '../rules/ending';
import { LANES } from '../rules/field';
import type { Ending, Tower, World } from '../rules/world';

/** Against the computer the sides are "you" and "the computer"; face to face, Blue and Red. */
export const voiceOf = ({ isFaceToFace }: World): 'solo' | 'pair' =>
  isFaceToFace ? 'pair' : 'solo';

export function towerName(world: World, { side, colour, x }: Tower): string {
  const redPlace = x === LANES[0] ? 'left' : 'right';
  return t(`${voiceOf(world)}.towers.${side}.${colour === 'green' ? 'green' : redPlace}`);
}

/** Names the result for someone who looks back on a game. */
export const resultText = (result: Ending['result'], isFaceToFace: boolean): string =>
  t(isFaceToFace && result !== 'drawn' ? `pair.results.${result}` : `results.${result}`);

/** Why the game ended. It is empty while the game goes on. */
export function reasonText(world: World): string {
  const verdict = verdictOf(world, 'player');
  if (!verdict) return '';
  const { result, cause, ours: player, theirs: opponent } = verdict;
  const voice = voiceOf(world);
  if (cause === 'green') return t(`${voice}.reasons.${result === 'won' ? 'won' : 'lost'}`);
  const reason =
    cause === 'bothGreens' || cause === 'level' || cause === 'heldOut'
      ? t(`reasons.${cause}`)
      : t(`${voice}.reasons.${cause}`, { player, opponent });
  return world.mode === 'classic' && result === 'lost' ? `${reason} ${t('tieLoses')}` : reason;
}
