import { query } from "./api.js";
import { Board } from "./board.js";
import { button, element, field } from "./dom.js";
import { Game } from "./game.js";
import { copyLink, showLinks } from "./links.js";
import { realThrows, showLots, showSteps } from "./lots.js";
import { showMoves } from "./moves.js";
import { showObjection, showState } from "./panel.js";
import { prompt } from "./prompt.js";

/** Long enough to see one's own move before the answer to it. */
const PAUSE_BEFORE_COMPUTER_MS = 300;

/** Long enough to read what the computer threw. */
const PAUSE_AFTER_THROW_MS = 700;

/** Joins a game to the page: its board, its controls and the computer player. */
export class Viewer {
  #queue = Promise.resolve();
  #waiting = 0;
  #life = new AbortController();

  /** @param {number} [shown] How many of the turns to show; by default, all. */
  static async mount(shown) {
    document.documentElement.classList.add("scripted");
    const { ruleset = "", opening = "", moves = "", partial = "" } = element(".viewer").dataset;
    try {
      const game = await Game.open(ruleset, opening, moves, partial);
      if (shown !== undefined && shown < game.line.length) await game.goTo(shown);
      return new Viewer(game);
    } catch (error) {
      showObjection(error);
      throw error;
    }
  }

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.root = element(".viewer");
    this.board = new Board(/** @type {SVGSVGElement} */ (this.root.querySelector("svg")), {
      choose: (point) =>
        this.#act(() => (this.#computerIsToMove() ? undefined : game.choose(point))),
      cancel: () => this.#act(() => game.cancel()),
    });
    this.#wireControls();
    this.#act(() => undefined);
    this.root.classList.add("live");
  }

  /** What the address holds besides the game itself. */
  get settings() {
    const computer = this.#computer.length
      ? { computer: this.#computer.join(","), level: field("#level").value }
      : {};
    return /** @type {Record<string, string>} */ ({
      ...computer,
      flip: element("#flip").ariaPressed === "true" ? "yes" : "",
    });
  }

  /** Stops this viewer from touching the page, which another is about to take over. */
  retire() {
    this.#life.abort();
  }

  /** The sides that the computer plays. */
  get #computer() {
    return field("#computer").value.split(",").map(Number).filter(Boolean);
  }

  #wireControls() {
    const game = this.game;
    /** @type {Record<string, () => Promise<void> | void>} */
    const buttons = {
      "#undo": () => game.undo(this.#computer),
      "#restart": () => game.restart(),
      "#first": () => game.goTo(0),
      "#back": () => game.goTo(game.moves.length - 1),
      "#forward": () => game.goTo(game.moves.length + 1),
      "#last": () => game.goTo(game.line.length),
      "#flip": () => {
        element("#flip").ariaPressed = String(!this.settings.flip);
        this.board.flip();
      },
    };
    for (const [id, action] of Object.entries(buttons))
      element(id).addEventListener("click", () => this.#act(action));
    for (const id of ["#computer", "#level"])
      element(id).addEventListener("change", () => this.#act(() => game.cancel()));
    for (const real of realThrows())
      real.addEventListener("click", () => this.#act(() => this.#throw(real.dataset.move)));
    element("#copy").addEventListener("click", copyLink);
    element("#typed").addEventListener("submit", (event) => {
      event.preventDefault();
      const move = field("#typed-move").value.trim().toLowerCase();
      if (!move) return;
      this.#act(async () => {
        await game.play(move);
        field("#typed-move").value = "";
      });
    });
    // Back and Forward between readings change the whole page, and not only its fragment.
    window.addEventListener(
      "popstate",
      () => location.search === this.#address() || location.reload(),
      { signal: this.#life.signal },
    );
  }

  /**
   * Runs actions one after another, so that a quick second click sees the result of the first.
   * @param {() => Promise<void> | void} action
   */
  #act(action) {
    this.#waiting++;
    this.root.classList.add("busy");
    this.#queue = this.#queue.then(async () => {
      await this.#attempt(action);
      // A screen reader may not have reached the player's own move yet, so it is said again.
      const since = Math.max(0, this.game.moves.length - 1);
      let goesOn = !this.#life.signal.aborted;
      while (goesOn && this.#computerIsToMove()) {
        // An action that waits goes first, and the computer then takes up its turn again.
        goesOn = (await this.#attempt(() => this.#playComputer(), since)) && this.#waiting === 1;
      }
      this.root.classList.toggle("busy", --this.#waiting > 0);
    });
  }

  /**
   * @param {() => Promise<void> | void} action
   * @param {number} [since] The first of the moves to announce; by default, the last alone.
   * @returns {Promise<boolean>} Whether it was done.
   */
  async #attempt(action, since = -1) {
    const before = this.game.moves.join();
    let objection = null;
    try {
      if (!this.#life.signal.aborted) await action();
    } catch (error) {
      objection = error;
    }
    if (this.#life.signal.aborted) return false;
    if (objection) showObjection(objection);
    else element("#objection").replaceChildren();
    const advice = this.#computerIsToMove() ? "The computer is thinking…" : prompt(this.game);
    const { history, status } = this.game.position;
    const news =
      before === this.game.moves.join()
        ? []
        : [...history.slice(since).map(({ text }) => text), status];
    element("#prompt").textContent =
      objection && this.#computerIsToMove()
        ? "Choose any point to ask the computer again."
        : advice;
    element("#announcer").textContent = [...news, advice].filter(Boolean).join(" ");
    this.#show();
    return !objection;
  }

  /** @param {string} [real] What real lots showed. Without it, the archive throws. */
  async #throw(real) {
    // Where no throw is due, as after a second press, the archive would answer with a move.
    if (!this.game.position.chance || this.#computerIsToMove()) return;
    await this.game.play(real ?? (await this.game.suggestion("")));
  }

  /** The computer waits while the reader is looking back through the game. */
  #computerIsToMove() {
    const { toMove, result, history } = this.game.position;
    return !result && this.#computer.includes(toMove) && history.length === this.game.line.length;
  }

  async #playComputer() {
    const { thrown, chance } = this.game.position;
    const wait = thrown.length && !chance ? PAUSE_AFTER_THROW_MS : PAUSE_BEFORE_COMPUTER_MS;
    const pause = new Promise((resolve) => setTimeout(resolve, wait));
    const move = await this.game.suggestion(field("#level").value);
    await pause;
    await this.game.play(move);
  }

  #address() {
    const { game } = this;
    return query(game.opening, {
      moves: game.moves.join(","),
      partial: game.position.partial ?? "",
      ...this.settings,
    });
  }

  #show() {
    this.board.show(this.game);
    showState(this.game);
    showLots(this.game.position);
    showMoves(this.game, (turns) => this.#act(() => this.game.goTo(turns)));
    showLinks(this.game, this.settings.flip ?? "");
    this.#showChoices();
    history.replaceState(null, "", this.#address() + location.hash);
  }

  /** Buttons for what cannot be said by choosing a point. */
  #showChoices() {
    const { game } = this;
    const { partial, mayEnd, next, chance } = game.position;
    const choices = element("#choices");
    const hadFocus = choices.contains(document.activeElement);
    const legs = this.#computerIsToMove()
      ? []
      : [...game.rivals, ...next.filter((leg) => leg.kind === "pass")];
    choices.replaceChildren(
      ...legs.map((leg) => button(leg.label, () => this.#act(() => game.make(leg)))),
    );
    // A race often leaves one move, which should not have to be hunted for.
    const race = this.root.matches(".race") && !this.#computerIsToMove();
    const only = race && next.length === 1 && next[0]?.to ? next[0] : null;
    if (only)
      choices.append(button(`Play ${only.written}`, () => this.#act(() => game.make(only))));
    showSteps(race && !only ? next : [], (leg) => this.#act(() => game.make(leg)));
    if (race && chance) {
      const thrower = button("Throw", () => this.#act(() => this.#throw()));
      thrower.className = "primary";
      choices.append(thrower);
    }
    if (partial && mayEnd)
      choices.append(button("End the turn", () => this.#act(() => game.play(partial))));
    const onlyButtons = race && (only || next.every((leg) => !leg.to));
    const first = choices.querySelector("button");
    if (game.rivals.length) first?.focus();
    else if (first && onlyButtons && (hadFocus || this.board.svg.contains(document.activeElement)))
      first.focus({ preventScroll: true });
    else if (hadFocus) this.board.focus();
  }
}
