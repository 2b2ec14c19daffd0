import { shallowRef } from 'vue';

/**
 * The pixels of the page that are out of sight, above and below, while a keyboard is open. iOS lays
 * its keyboard over the page and scrolls it, where Android makes the page shorter.
 */
export const keyboardCover = shallowRef({ top: 0, bottom: 0 });

function measure(this: VisualViewport): void {
  const hidden = document.documentElement.clientHeight - this.height;
  const isCovered = this.scale === 1 && hidden > 1;
  keyboardCover.value = isCovered
    ? { top: this.offsetTop, bottom: hidden - this.offsetTop }
    : { top: 0, bottom: 0 };
}

visualViewport?.addEventListener('resize', measure);
visualViewport?.addEventListener('scroll', measure);
