import { address, holds, shared } from "./saved.js";

/** @import { Game } from "./game.js" */
/** @import { Saved } from "./saved.js" */

/** @typedef {"play" | "rules" | "undo" | "link"} Cause What put one game in the place of another. */

/**
 * @typedef {object} Shelved
 * @property {Saved} game
 * @property {Cause} cause
 * @property {Saved} successor What replaced it, up to the player's next move.
 * @property {boolean} [onlySeen] Whether it came from a link, and was not played on.
 */

const MOST_GAMES = 20;

/** Every game of one ruleset that another has replaced. It lasts as long as the browser's tab. */
export class Shelf {
  /** @type {{current: Saved | null, onlySeen?: boolean, games: Shelved[]}} */
  #kept = { current: null, games: [] };

  /** @param {string} ruleset */
  constructor(ruleset) {
    this.key = `games:${ruleset}`;
  }

  /** The latest first. */
  get games() {
    return this.#kept.games;
  }

  /**
   * Notes the game on the board, and shelves the one before it if any of that would be lost.
   * @param {Game} game
   * @param {Cause} cause
   * @returns {Shelved | null}
   */
  follow({ saved: current, computer, line }, cause) {
    const last = JSON.stringify(this.#kept.current);
    this.#read();
    const before = this.#kept.current;
    const shelved =
      before && !holds(current, before)
        ? // Another page of this tab may have been played on meanwhile.
          {
            game: before,
            cause: JSON.stringify(before) === last ? cause : "link",
            successor: current,
            onlySeen: Boolean(this.#kept.onlySeen),
          }
        : null;
    const added = line.slice(before ? shared(before, current) : 0);
    const playedOn = added.some(({ side }) => !computer.includes(side));
    const others = this.games
      .filter(
        ({ game }) =>
          !holds(current, game) && !(shelved && address(shelved.game) === address(game)),
      )
      .map((each) =>
        before &&
        !shelved &&
        !playedOn &&
        (cause === "rules" || added.length) &&
        address(each.successor) === address(before)
          ? { ...each, successor: current }
          : each,
      );
    const games = shelved ? [shelved, ...others] : others;
    // A game that was only looked at makes room before one that was played.
    if (games.length > MOST_GAMES)
      games.splice(
        games.findLastIndex((each, i) => i > 0 && each.onlySeen),
        1,
      );
    const isNew = !before?.line.length || shelved;
    const onlySeen =
      cause === "link" && isNew ? true : Boolean(this.#kept.onlySeen) && !added.length;
    this.#kept = { current, onlySeen, games };
    this.#write();
    return shelved;
  }

  /**
   * The game that Undo brings back, once the player's moves since have been taken back.
   * @param {Game} game
   */
  toUndo({ saved, lastOwn }) {
    return this.games.find(
      ({ cause, successor }) =>
        (cause === "play" || cause === "rules") &&
        !saved.partial &&
        successor.opening === saved.opening &&
        shared(successor, saved) >= successor.shown &&
        lastOwn < successor.shown,
    );
  }

  /**
   * The game that the last Undo put away.
   * @param {Game} game
   */
  toRedo({ saved }) {
    return this.games.find(
      ({ cause, successor }) => cause === "undo" && address(successor) === address(saved),
    );
  }

  /**
   * A game as it was before changes of the rules cut it short, unless it has been played on since.
   * @param {Saved} saved
   */
  uncut(saved) {
    return this.games.reduce(
      (fullest, { game, cause, successor }) =>
        cause === "rules" && holds(successor, fullest) && holds(fullest, successor)
          ? game
          : fullest,
      saved,
    );
  }

  // Where storage is full, or is denied to an embedded board, the shelf lasts as long as the page.
  #stored = true;

  #read() {
    try {
      if (this.#stored) this.#kept = JSON.parse(sessionStorage[this.key] ?? "null") ?? this.#kept;
    } catch {
      this.#stored = false;
    }
  }

  #write() {
    try {
      sessionStorage[this.key] = JSON.stringify(this.#kept);
    } catch {
      this.#stored = false;
    }
  }
}
