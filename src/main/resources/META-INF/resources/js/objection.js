import { Failure, Refusal } from "./api.js";
import { button } from "./dom.js";

/** @param {HTMLElement} where */
export function showSlow(where) {
  where.replaceChildren("The archive is slow to answer. Taps are ignored until it does.");
}

/**
 * Shows why something was not done: the clause that forbids it, or a way to try again.
 * @param {HTMLElement} where
 * @param {unknown} error Null clears it.
 * @param {() => void} again
 * @param {string} [rulesPage] Where the clauses are, if not on this page.
 */
export function showObjection(where, error, again, rulesPage = "") {
  where.textContent = error instanceof Error ? error.message : "";
  if (error instanceof Failure) where.append(" Your game is kept. ", button("Try again", again));
  if (error instanceof Refusal && error.clause) {
    const link = document.createElement("a");
    link.href = `${rulesPage}#clause-${error.clause.number}`;
    link.textContent = `The rule (${error.clause.basis}): ${error.clause.text}`;
    where.append(" ", link);
  }
}
