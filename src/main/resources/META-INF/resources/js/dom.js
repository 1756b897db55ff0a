/**
 * The element that a selector names, which the page's template is known to hold.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function element(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function button(text, action) {
  const made = document.createElement("button");
  made.type = "button";
  made.textContent = text;
  made.addEventListener("click", action);
  return made;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} selector
 * @param {boolean} enabled
 */
export function enable(selector, enabled) {
  element(selector).setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} selector */
export function field(selector) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (element(selector));
}
