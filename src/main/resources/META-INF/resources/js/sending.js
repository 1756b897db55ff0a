import { dropFinishedDrafts } from "./draft-store.js";

const DOUBLE_CLICK_MS = 1000;

/** @type {WeakMap<EventTarget, number>} */
const lastSent = new WeakMap();

// The server acts once in any case. This spares it a second upload, and a new password a second try.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || event.defaultPrevented)
    return;
  if (event.timeStamp - (lastSent.get(form) ?? -DOUBLE_CLICK_MS) < DOUBLE_CLICK_MS)
    event.preventDefault();
  else lastSent.set(form, event.timeStamp);
});
document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (form) lastSent.delete(form);
});
dropFinishedDrafts();
