const PAUSE_MS = 250;

/**
 * Pages work without what `ask` fetches, so its failure needs no message.
 * @param {Element} control
 * @param {() => Promise<void>} ask
 */
export function afterTyping(control, ask) {
  let timer = 0;
  control.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => ask().catch(() => {}), PAUSE_MS);
  });
}
