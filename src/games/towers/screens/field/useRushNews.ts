import { computed } from 'vue';
import { t } from '../../messages';
import { rulesOf } from '../../rules/ruleSets';
import { rushStart, ticksIn } from '../../rules/world';
import type { Playback } from './usePlayback';

const SHOWN_FOR_TICKS = ticksIn(3);

/** A line to show as the rush begins. At other times it is empty. */
export const useRushNews = (playback: Playback) =>
  computed(() => {
    const since = playback.world.tick - rushStart(playback.world, rulesOf(playback.world));
    if (since < 0 || since >= SHOWN_FOR_TICKS) return '';
    // Face to face it lies over one's own half, where there is no room to spare.
    return t(playback.world.isFaceToFace ? 'pair.rush' : 'rush');
  });
