import type { Directive } from 'vue';

/** For a control that replaces the one that had the focus, so that the keyboard keeps its place. */
export const vFocusIfLost: Directive<HTMLElement> = {
  mounted(element) {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  },
};
