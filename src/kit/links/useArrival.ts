import { shallowRef } from 'vue';
import { useRoute, type RouteLocationNormalizedLoaded } from 'vue-router';
import type { Result } from '@/core/lib/result';
import { isBesideInstalledApp, isInAndroidMessenger } from '@/platform/addresses';
import { useJob } from '@/platform/useJob';

/**
 * Takes in the link that opened this screen, and any later one. Where the browser's storage may not
 * be the installed app's, it waits while `isUndecided`, and the screen shows `PlayHereOrInApp`.
 */
export function useArrival<Value, Fault>(
  read: (route: RouteLocationNormalizedLoaded) => Promise<Result<Value, Fault>>,
  onDone?: (value: Value) => void,
) {
  const route = useRoute();
  const screen = route.matched.at(-1);
  const isUndecided = shallowRef(isBesideInstalledApp() || isInAndroidMessenger());
  const arrival = useJob(() => read(route), {
    input: () => (isUndecided.value || route.matched.at(-1) !== screen ? null : route.fullPath),
    onDone,
  });
  return { arrival, isUndecided };
}
