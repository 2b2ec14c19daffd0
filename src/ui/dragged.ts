import type { Directive } from 'vue';

/** Marks an element on which a finger drags, in place of scrolling the page. */
export const vDragged: Directive<HTMLElement> = {
  mounted(element) {
    element.style.touchAction = 'none';
    // Chromium still takes a quick drag for a fling, and would spend the next tap on stopping it.
    element.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  },
};
