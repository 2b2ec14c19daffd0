import { computed, shallowRef } from 'vue';
import { CUES, playCue } from '@/ui/cues';
import { isCounterBlow, isThreatGone, LESSONS, lessonWorld } from '../../rules/lessons';
import { ticksIn } from '../../rules/world';
import { useLivePlay } from '../arena/useLivePlay';

/** Play goes on this long after the threat has gone, so that the player sees who is left. */
const AFTERMATH_TICKS = ticksIn(0.8);

/** The guided first battle: one enemy unit at a time, until the player has beaten each kind. */
export function useLessons() {
  const index = shallowRef(0);
  const lesson = computed(() => LESSONS[index.value] ?? LESSONS[0]);
  const isLearnt = shallowRef(false);
  let threatLastSeen = 0;

  const live = useLivePlay(
    lessonWorld(lesson.value),
    () => null,
    ({ world, events }) => {
      isLearnt.value ||= events.some(isCounterBlow);
      if (!isThreatGone(world)) threatLastSeen = world.tick;
      if (world.tick < threatLastSeen + AFTERMATH_TICKS) return;
      live.finish();
      playCue(isLearnt.value ? CUES.good : CUES.bad);
    },
  );

  function open(next: number): void {
    index.value = next;
    isLearnt.value = false;
    live.load(lessonWorld(lesson.value));
  }

  return { live, index, lesson, isLearnt, open };
}
