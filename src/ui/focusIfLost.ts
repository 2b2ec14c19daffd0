import type { Directive } from 'vue';

/** Focuses a control that replaces the focused one, so that the keyboard keeps its place. */
export const vFocusIfLost: Directive<HTMLElement> = {
  mounted(element) {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  },
};
