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

/**
 * Has the browser ask before what was typed is left behind.
 * @param {Element} form
 */
export function guardUnsaved(form) {
  let unsaved = form.hasAttribute("data-unsaved");
  form.addEventListener("input", () => {
    unsaved = true;
  });
  form.addEventListener("submit", () => {
    unsaved = false;
  });
  window.addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
}
