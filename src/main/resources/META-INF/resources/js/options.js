import { query, Refusal } from "./api.js";
import { button, element } from "./dom.js";
import { Game } from "./game.js";
import { showObjection } from "./objection.js";
import { cut, holds, moveCount, shared, startOf } from "./saved.js";

/** @import { Page } from "./page.js" */
/** @import { Saved } from "./saved.js" */

/** @typedef {{opening: string, control: string}} Wish Other rules, and the id of what asked for them. */

/** @type {Wish | null} The latest, which overtakes any that is on its way. */
let wanted = null;

/**
 * Lets the reader switch readings, and carries their game over.
 * @param {Page} page
 */
export function offerOptions(page) {
  const form = document.querySelector("#option-form");
  if (!(form instanceof HTMLFormElement)) return;
  form.addEventListener("change", ({ target }) => {
    const answers = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const control = /** @type {Element} */ (target).id;
    request(page, { opening: `?${new URLSearchParams(answers)}`, control });
  });
  for (const link of document.querySelectorAll(".readings a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      request(page, { opening: link.getAttribute("href") ?? "", control: link.id });
    });
  }
}

/**
 * @param {Page} page
 * @param {Wish} wish
 */
async function request(page, wish) {
  wanted = wish;
  newsBeside(wish.control).textContent = "Changing the rules…";
  if (!page.viewer) await page.start();
  const change = () =>
    grant(page, wish).catch((error) => {
      if (wish !== wanted) return;
      /** @type {HTMLFormElement} */ (element("#option-form")).reset();
      const news = newsBeside(wish.control);
      showObjection(news, error, () => request(page, wish));
      news.prepend("The rules are unchanged. ");
      news.scrollIntoView({ block: "nearest" });
    });
  if (page.viewer) page.viewer.queue.add(change, true);
  else await change();
}

/**
 * @param {Page} page
 * @param {Wish} wish
 */
async function grant(page, wish) {
  if (!page.viewer) throw new Error("The board has not loaded.");
  if (wish !== wanted) return;
  const before = page.shelf.uncut(page.viewer.game.saved);
  let carried = before;
  const fetched = await page.fetch(query(wish.opening, startOf(before))).catch((error) => {
    if (!(error instanceof Refusal) || !startOf(before).start) throw error;
    carried = { ...cut(before, 0), partial: "" };
    return page.fetch(wish.opening);
  });
  const game = await carry(page.ruleset, { ...carried, opening: fetched.opening });
  if (wish !== wanted) return;
  page.replace(fetched, game, "rules", wish.control);

  const news = newsBeside(wish.control);
  news.textContent = `The rules are now ${element('a[href="#rules"]').textContent}. `;
  if (holds(game.saved, before)) news.append(before.line.length ? "Your moves are kept." : "");
  else {
    const undo = () => page.viewer?.queue.add(() => page.restore(before, "undo"));
    const kept = game.line.length;
    const misfit =
      carried === before ? `Move ${kept + 1}, ${before.line[kept]},` : "Your starting position";
    news.append(
      `${misfit} does not hold under them, so ${kept ? `the game keeps its first ${kept > 1 ? moveCount(kept) : "move"}` : "this is a new game"}. `,
      "Change them back, and the whole game returns. ",
      button("Undo the change", undo),
    );
  }
  news.scrollIntoView({ block: "nearest" });
}

/**
 * Stops before a move that the new rules would write otherwise, such as a jump that now captures.
 * @param {string} ruleset
 * @param {Saved} saved
 */
async function carry(ruleset, saved) {
  const game = await Game.open(ruleset, saved);
  const alike = shared(game.saved, saved);
  if (alike < game.line.length) return carry(ruleset, cut(saved, alike));
  if (game.saved.partial !== saved.partial) await game.cancel();
  return game;
}

/**
 * The news goes where the reader is looking.
 * @param {string} control
 */
function newsBeside(control) {
  const news = element("#option-news");
  document.getElementById(control)?.closest("label, .readings")?.after(news);
  news.className = "news";
  return news;
}
