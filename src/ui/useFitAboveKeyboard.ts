import { onScopeDispose, watch } from 'vue';
import { keyboardCover } from './keyboardCover';

/** Makes the whole page as short as what a keyboard leaves of it. */
export function useFitAboveKeyboard(): void {
  const { style } = document.documentElement;

  watch(
    () => keyboardCover.value.top + keyboardCover.value.bottom,
    (hidden) => {
      style.height = hidden ? `calc(100% - ${hidden}px)` : '';
      if (hidden) scrollTo(0, 0);
    },
  );
  onScopeDispose(() => (style.height = ''));
}
