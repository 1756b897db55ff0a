import { element } from "./dom.js";

/** Ties each clause to the words that it rests on, in both directions. */
export function traceClauses() {
  for (const clause of document.querySelectorAll(".clause")) {
    clause.addEventListener("click", (event) => {
      if (event.target instanceof Element && event.target.closest(".ground a")) return;
      event.preventDefault();
      const number = clause.id.replace("clause-", "");
      const words = [...document.querySelectorAll(`.cited[data-clauses~="${number}"]`)];
      choose([clause, ...words]);
      if (event.isTrusted || !isNarrow()) reveal(words[0]);
      history.replaceState(null, "", `#${clause.id}`);
    });
  }
  for (const words of document.querySelectorAll(".cited")) {
    words.addEventListener("click", (event) => {
      event.preventDefault();
      const numbers = words.getAttribute("data-clauses")?.split(" ") ?? [];
      const clauses = numbers.flatMap(
        (number) => document.getElementById(`clause-${number}`) ?? [],
      );
      choose([words, ...clauses]);
      clauses[0]?.scrollIntoView({ block: "nearest" });
      clauses[0]?.querySelector("a")?.focus({ preventScroll: true });
    });
  }
}

export function followAddress() {
  if (/^#clause-\d+$/.test(location.hash)) document.getElementById(location.hash.slice(1))?.click();
}

/** @param {Element[]} elements */
function choose(elements) {
  for (const earlier of document.querySelectorAll(".chosen")) earlier.classList.remove("chosen");
  for (const each of elements) each.classList.add("chosen");
}

/**
 * Beside the rules, the record scrolls in its own pane, so that the clause stays in sight.
 * @param {Element | undefined} words
 */
function reveal(words) {
  const pane = words?.closest(".quoted");
  if (!words || !pane) return;
  // On a narrow screen the record is below the rules, and its words lead back to their clause.
  if (isNarrow()) {
    words.scrollIntoView({ block: "center" });
    return;
  }
  const frame = pane.getBoundingClientRect();
  const top = Math.max(0, frame.top);
  const bottom = Math.min(window.innerHeight, frame.bottom);
  const box = words.getBoundingClientRect();
  if (box.top < top || box.bottom > bottom) pane.scrollTop += box.top - top - (bottom - top) / 3;
}

function isNarrow() {
  return getComputedStyle(element(".quoted")).position !== "sticky";
}
