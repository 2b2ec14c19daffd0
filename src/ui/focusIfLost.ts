import type { Directive } from 'vue';

/** Focuses a control that replaces the focused one, or that a screen opens with, for the keyboard. */
export const vFocusIfLost: Directive<HTMLElement> = {
  mounted(element) {
    if (document.activeElement?.matches('body, h1')) element.focus({ preventScroll: true });
  },
};
