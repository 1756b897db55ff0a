import { query } from "./api.js";

/**
 * @typedef {object} Saved A whole game and the place in it, as an address holds them.
 * @property {string} opening The query that fixes version, options and starting position.
 * @property {string[]} line Every move.
 * @property {number} shown How many of them lead to the position on the board.
 * @property {string} partial The turn that is half made there.
 */

/**
 * `moves` stops at the position shown, as it does in a link that is cited.
 * @param {Saved} saved
 * @param {Record<string, string>} [settings]
 */
export function address({ opening, line, shown, partial }, settings = {}) {
  return query(opening, {
    moves: line.slice(0, shown).join(","),
    partial,
    _later: line.slice(shown).join(","),
    ...settings,
  });
}

/**
 * The game that the server drew, with the later moves that the address has.
 * @param {DOMStringMap} drawn
 * @returns {Saved}
 */
export function fromPage({ opening = "", moves = "", partial = "" }) {
  const later = new URLSearchParams(location.search).get("_later") ?? "";
  const split = (/** @type {string} */ list) => list.split(",").filter(Boolean);
  return { opening, line: split(`${moves},${later}`), shown: split(moves).length, partial };
}

/**
 * @param {Saved} saved
 * @param {number} turns
 * @returns {Saved}
 */
export function cut({ opening, line, shown, partial }, turns) {
  return {
    opening,
    line: line.slice(0, turns),
    shown: Math.min(shown, turns),
    partial: shown <= turns ? partial : "",
  };
}

/**
 * How many moves two games begin with that are written alike.
 * @param {Saved} one
 * @param {Saved} other
 */
export function shared(one, other) {
  const differing = one.line.findIndex((move, i) => move !== other.line[i]);
  return differing < 0 ? one.line.length : differing;
}

/**
 * Whether one game has all that another has.
 * @param {Saved} game
 * @param {Saved} other
 */
export function holds(game, other) {
  const { start } = startOf(other);
  if (!start && !other.line.length) return true;
  return start === startOf(game).start && shared(other, game) === other.line.length;
}

/**
 * The parameters of a game that begins from a position of its own.
 * @param {Saved} saved
 */
export function startOf({ opening }) {
  const parameters = new URLSearchParams(opening);
  return { start: parameters.get("start") ?? "", toMove: parameters.get("toMove") ?? "" };
}

/** @param {number} count */
export function moveCount(count) {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}
