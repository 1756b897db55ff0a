import { Board } from "./board.js";
import { showChoices } from "./choices.js";
import { button, element, enable, field } from "./dom.js";
import { Frame } from "./frame.js";
import { copyLink, showLinks } from "./links.js";
import { realThrows, showLots, showSteps } from "./lots.js";
import { showMoves, showShelf } from "./moves.js";
import { showObjection, showSlow } from "./objection.js";
import { showState } from "./panel.js";
import { prompt } from "./prompt.js";
import { Queue } from "./queue.js";
import { address, moveCount } from "./saved.js";

/** @import { Game } from "./game.js" */
/** @import { Page } from "./page.js" */
/** @import { Action } from "./queue.js" */
/** @import { Cause, Shelved } from "./shelf.js" */

/** Long enough to see one's own move before the answer to it. */
const PAUSE_BEFORE_COMPUTER_MS = 300;

/** Long enough to read what the computer threw. */
const PAUSE_AFTER_THROW_MS = 700;

/** Joins a game to the page: its board, its controls and the computer player. */
export class Viewer {
  #life = new AbortController();

  /** The moves that led to the board as it was last announced. */
  #announced;

  /** @type {number | null} While the computer answers, the player's move that it answers. */
  #answering = null;

  /**
   * @param {Page} page
   * @param {Game} game
   * @param {Cause} cause
   */
  constructor(page, game, cause) {
    const { signal } = this.#life;
    const root = element(".viewer");
    this.page = page;
    this.game = game;
    this.#announced = game.moves.join();
    this.queue = new Queue(root, {
      slow: () => showSlow(element("#objection")),
      done: (error, again) => this.#report(error, again),
      idle: () => (this.game.computerIsToMove ? (stop) => this.#playComputer(stop) : null),
    });
    this.frame = new Frame(element(".board-frame"), signal);
    this.board = new Board(this.frame.svg, {
      choose: (point) =>
        this.game.computerIsToMove
          ? this.board.sowing?.skip()
          : this.#act(() => this.game.choose(point)),
      pickUp: (point) => this.#act(() => void this.game.pickUp(point)),
      drop: (from, to) => this.#act(() => this.game.drop(from, to)),
      cancel: () => this.#act(() => this.game.cancel()),
    });
    this.board.svg.setAttribute("aria-describedby", "described keys");
    this.#wireControls();
    // The browser's Back, from a link to a rule, finds the address as it was before later moves.
    window.addEventListener("popstate", () => this.#saveAddress(), { signal });
    this.take(game, cause);
    this.#show();
    this.queue.add(() => undefined);
    root.classList.add("live");
  }

  /** What the address holds besides the game itself. */
  get settings() {
    const computer = this.game.computer.length
      ? { computer: this.game.computer.join(","), level: field("#level").value }
      : {};
    return /** @type {Record<string, string>} */ ({
      ...computer,
      flip: element("#flip").ariaPressed === "true" ? "yes" : "",
    });
  }

  /**
   * Puts a game under the same rules on the board.
   * @param {Game} game
   * @param {Cause} cause
   */
  take(game, cause) {
    this.game = game;
    this.#seatComputer();
    this.#keep(cause);
  }

  /** Stops this viewer from touching the page, which another is about to take over. */
  retire() {
    this.#life.abort();
    this.queue.stop();
    this.board.sowing?.skip();
  }

  #seatComputer() {
    this.game.computer = field("#computer").value.split(",").map(Number).filter(Boolean);
  }

  #wireControls() {
    /** @type {Record<string, Action>} */
    const buttons = {
      "#undo": () => this.#restore(this.page.shelf.toUndo(this.game), "undo") ?? this.game.back(),
      "#redo": () => this.#restore(this.page.shelf.toRedo(this.game)) ?? this.game.forward(),
      "#restart": () => this.game.restart(),
      "#first": () => this.game.goTo(0),
      "#back": () => this.game.goTo(this.game.moves.length - 1),
      "#forward": () => this.game.goTo(this.game.moves.length + 1),
      "#last": () => this.game.goTo(this.game.line.length),
    };
    for (const [id, action] of Object.entries(buttons))
      element(id).addEventListener("click", () =>
        this.#act(() => (element(id).ariaDisabled === "true" ? undefined : action())),
      );
    element("#flip").addEventListener("click", () => {
      element("#flip").ariaPressed = String(!this.settings.flip);
      this.frame.flip();
      this.#saveAddress();
    });
    for (const id of ["#computer", "#level"]) {
      element(id).addEventListener("change", () =>
        this.queue.add(async () => {
          this.#seatComputer();
          if (this.game.computerIsToMove) await this.game.cancel();
        }, true),
      );
    }
    for (const real of realThrows())
      real.addEventListener("click", () => this.#act(() => this.game.throwLots(real.dataset.move)));
    element("#copy").addEventListener("click", copyLink);
    element("#typed").addEventListener("submit", (event) => {
      event.preventDefault();
      const move = field("#typed-move").value.trim().toLowerCase();
      this.#act(async () => {
        if (!move || this.game.computerIsToMove) return;
        await this.game.play(move);
        field("#typed-move").value = "";
      });
    });
  }

  /** @param {Action} action */
  #act(action) {
    this.queue.add(() => {
      element("#notice").replaceChildren();
      return action();
    });
  }

  /**
   * @param {Shelved | undefined} shelved
   * @param {Cause} [cause]
   */
  #restore(shelved, cause = "play") {
    return shelved && this.page.restore(shelved.game, cause);
  }

  /** @param {AbortSignal} interrupted */
  async #playComputer(interrupted) {
    const { thrown, chance } = this.game.position;
    const least = thrown.length && !chance ? PAUSE_AFTER_THROW_MS : PAUSE_BEFORE_COMPUTER_MS;
    const wait = Math.max(least, this.board.motion?.remaining ?? 0);
    const pause = new Promise((resolve) => {
      Promise.resolve(this.board.sowing?.finished).then(() => setTimeout(resolve, wait));
      interrupted.addEventListener("abort", resolve);
    });
    // A screen reader may not have reached the player's own move yet, so it is said again.
    this.#answering ??= Math.max(0, this.game.moves.length - 1);
    const move = await this.game.suggestion(field("#level").value, interrupted);
    await pause;
    interrupted.throwIfAborted();
    await this.game.play(move);
  }

  /**
   * @param {unknown} error
   * @param {() => void} again
   */
  #report(error, again) {
    const { history, status } = this.game.position;
    const moves = this.game.moves.join();
    const played = history.slice(this.#answering ?? -1).map(({ text }) => text);
    const news = moves === this.#announced ? [] : [...played, status];
    const advice = error && this.game.computerIsToMove ? "" : prompt(this.game);
    this.#announced = moves;
    if (!this.game.computerIsToMove) this.#answering = null;
    this.#keep("play");
    this.#show();
    element("#prompt").textContent = advice;
    element("#announcer").textContent = [...news, advice].filter(Boolean).join(" ");
    // An embedded board has no clauses of its own, so it links to the page that does.
    const rulesPage = document.querySelector("#whole-page")?.getAttribute("href") ?? "";
    showObjection(element("#objection"), error, again, rulesPage);
    if (error) element("#objection").scrollIntoView({ block: "nearest" });
  }

  /** @param {Cause} cause */
  #keep(cause) {
    const shelved = this.page.shelf.follow(this.game, cause);
    if (!shelved || shelved.cause === "undo" || !shelved.game.line.length) return;
    element("#notice").replaceChildren(
      `Your game of ${moveCount(shelved.game.line.length)} is set aside. `,
      button("Bring it back", () => this.#act(() => this.#restore(shelved))),
    );
  }

  #saveAddress() {
    history.replaceState(null, "", address(this.game.saved, this.settings) + location.hash);
    showLinks(this.game, this.settings);
  }

  #show() {
    const { game, page } = this;
    const { history, partial, next } = game.position;
    this.board.show(game);
    showState(game);
    showLots(game.position);
    showMoves(game, (turns) => this.#act(() => this.game.goTo(turns)));
    showShelf(game, page.shelf.games, (shelved) => this.#act(() => this.#restore(shelved)));
    showChoices(element("#choices"), game, this.board, this.queue);
    showSteps(game.computerIsToMove || next.length === 1 ? [] : next, (leg) =>
      this.#act(() => (this.game.position.next === next ? this.game.make(leg) : undefined)),
    );
    enable("#undo", Boolean(history.length || partial || page.shelf.toUndo(game)));
    enable("#redo", game.isLookingBack || Boolean(page.shelf.toRedo(game)));
    this.#saveAddress();
  }
}
