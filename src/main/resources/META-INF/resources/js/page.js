import { get, query } from "./api.js";
import { element } from "./dom.js";
import { Game } from "./game.js";
import { showObjection } from "./objection.js";
import { fromPage, moveCount } from "./saved.js";
import { Shelf } from "./shelf.js";
import { Viewer } from "./viewer.js";

/** @import { Saved } from "./saved.js" */
/** @import { Cause } from "./shelf.js" */

/** @typedef {{main: HTMLElement, opening: string}} Fetched The page for other rules. */

/** A page with a viewer. Other rules replace its content, and the reader keeps their place. */
export class Page {
  /** @type {Viewer | undefined} */
  viewer;

  /** @param {(page: Page) => void} [enliven] Brings the rest of the content to life. */
  constructor(enliven) {
    this.enliven = enliven;
    this.ruleset = element(".viewer").dataset.ruleset ?? "";
    this.shelf = new Shelf(this.ruleset);
    document.documentElement.classList.add("scripted");
    enliven?.(this);
  }

  async start() {
    const saved = fromPage(element(".viewer").dataset);
    try {
      const game = await Game.open(this.ruleset, saved);
      this.viewer ??= new Viewer(this, game, "link");
      const refused = saved.line.slice(game.line.length);
      if (refused.length) {
        element("#notice").prepend(
          `This link's last ${moveCount(refused.length)}, from ${refused[0]} on, cannot be played. `,
        );
      }
    } catch (error) {
      showObjection(element("#objection"), error, () => this.start());
    }
  }

  /**
   * @param {Saved} saved
   * @param {Cause} cause
   */
  async restore(saved, cause) {
    const sameRules = saved.opening === this.viewer?.game.opening;
    const [game, fetched] = await Promise.all([
      Game.open(this.ruleset, saved),
      sameRules ? null : this.fetch(saved.opening),
    ]);
    if (fetched) this.replace(fetched, game, cause);
    else this.viewer?.take(game, cause);
  }

  /**
   * @param {string} opening
   * @returns {Promise<Fetched>}
   */
  async fetch(opening) {
    const html = await get(query(opening, this.viewer?.settings ?? {}));
    const main = element("main", new DOMParser().parseFromString(html, "text/html"));
    // Parsed away from the page, these hold live elements that the browser would show.
    for (const fallback of main.querySelectorAll("noscript")) fallback.remove();
    return { main, opening: element(".viewer", main).dataset.opening ?? "" };
  }

  /**
   * @param {Fetched} fetched
   * @param {Game} game
   * @param {Cause} cause
   * @param {string} [anchor] The id of what must stay where it is on the screen.
   */
  replace({ main }, game, cause, anchor = document.activeElement?.id || "status") {
    const top = () => document.getElementById(anchor)?.getBoundingClientRect().top ?? 0;
    const before = top();
    this.viewer?.retire();
    element("main").replaceChildren(...main.childNodes);
    this.viewer = new Viewer(this, game, cause);
    this.enliven?.(this);
    document.getElementById(anchor)?.focus({ preventScroll: true });
    window.scrollBy(0, top() - before);
  }
}
