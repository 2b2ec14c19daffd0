import { computed, shallowRef, watch, type Ref } from 'vue';
import { afterFrame } from '@/platform/afterFrame';

/** Follows `source` a frame late, so that the main effect of a tap is drawn first. */
export function useFrameLate<Value>(source: () => Value): Readonly<Ref<Value>> {
  const now = computed(source);
  const late: Ref<Value> = shallowRef(now.value);
  watch(now, () => afterFrame(() => (late.value = now.value)));
  return late;
}
