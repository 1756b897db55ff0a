import { query } from "./api.js";
import { element } from "./dom.js";

/** @import { Viewer } from "./viewer.js" */

let latest = 0;

/**
 * Lets the reader switch readings without losing their place on the page.
 * @param {Viewer} viewer
 * @param {(shown?: number) => Promise<void>} mount Brings the new page's parts to life.
 */
export function offerOptions(viewer, mount) {
  const form = document.querySelector("#option-form");
  if (!(form instanceof HTMLFormElement)) return;
  const change = (/** @type {string} */ opening) =>
    switchTo(opening, viewer, mount).catch(() => location.assign(opening));
  form.addEventListener("change", () =>
    change(
      `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`,
    ),
  );
  for (const link of document.querySelectorAll(".readings a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      change(link.getAttribute("href") ?? "");
    });
  }
}

/**
 * @param {string} opening
 * @param {Viewer} viewer
 * @param {(shown?: number) => Promise<void>} mount
 */
async function switchTo(opening, viewer, mount) {
  const request = ++latest;
  const before = new URLSearchParams(viewer.game.opening);
  const game = {
    start: before.get("start") ?? "",
    toMove: before.get("toMove") ?? "",
    moves: viewer.game.line.map((played) => played.move).join(","),
  };
  const kept = await fetch(query(opening, { ...game, ...viewer.settings }));
  const response = kept.ok ? kept : await fetch(query(opening, viewer.settings));
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (request !== latest) return;

  const shown = viewer.game.moves.length;
  const focused = document.activeElement?.id ?? "";
  const top = element("#options").getBoundingClientRect().top;
  viewer.retire();
  // A new entry where moves are lost, so that the browser's Back brings them back.
  history[kept.ok ? "replaceState" : "pushState"](null, "", response.url);
  element("main").replaceChildren(...(page.querySelector("main")?.childNodes ?? []));
  // Parsed away from the page, these hold live elements that the browser would show.
  for (const fallback of document.querySelectorAll("noscript")) fallback.remove();
  document.getElementById(focused)?.focus({ preventScroll: true });
  await mount(kept.ok ? shown : undefined);
  window.scrollBy(0, element("#options").getBoundingClientRect().top - top);
  const moves =
    game.moves &&
    (kept.ok
      ? " Your moves are kept."
      : " Your moves were not legal under it, so this is a new game.");
  element("#option-news").textContent =
    `The rules are now ${element('a[href="#rules"]').textContent}.${moves}`;
}
