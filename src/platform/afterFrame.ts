/** Runs `work` once the next frame has been drawn. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
