/**
 * @typedef {object} Draft
 * @property {string} once The token of the form's showing, which the server names when it has acted.
 * @property {number} at
 * @property {[string, string, string][]} cells Each control's row key, name and value.
 */

const PREFIX = "tabularium-draft ";
const DAYS_KEPT = 30;
const DONE = /(?:^|; )tabularium-done=([\w-]+)/;

/** @returns {[string, Draft][]} With their keys, the latest first. */
export function storedDrafts() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => /** @type {[string, Draft]} */ ([key, JSON.parse(localStorage[key])]))
      .sort(([, one], [, other]) => other.at - one.at);
  } catch {
    return [];
  }
}

/**
 * The beginning of the keys of one curator's drafts of one form.
 * @param {string} form
 * @param {string} address
 */
export function keyOf(form, address) {
  return `${PREFIX}${JSON.stringify([document.documentElement.dataset.curator, form, address])} `;
}

/** Forgets the draft of the form that the server has just acted on, and any that are old. */
export function dropFinishedDrafts() {
  const done = DONE.exec(document.cookie)?.[1];
  for (const [key, draft] of storedDrafts()) {
    if (draft.once === done || Date.now() - draft.at > DAYS_KEPT * 864e5)
      localStorage.removeItem(key);
  }
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
  if (done) document.cookie = "tabularium-done=; path=/; max-age=0";
}
