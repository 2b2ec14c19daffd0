import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';

/** iOS lays its keyboard over the page and scrolls it, where Android makes the page shorter. */
export function useFitAboveKeyboard(): void {
  const { style } = document.documentElement;

  useEventListener(visualViewport, 'resize', () => {
    const height = visualViewport?.scale === 1 ? visualViewport.height : innerHeight;
    style.height = height < document.documentElement.clientHeight - 1 ? `${height}px` : '';
    if (style.height) scrollTo(0, 0);
  });
  onScopeDispose(() => (style.height = ''));
}
