/**
 * @typedef {object} Leg One thing that the player may do now.
 * @property {string} move The turn so far, with this leg.
 * @property {"pass" | "place" | "step" | "hop" | "take" | "throw" | "enter" | "off"} kind
 * @property {string | null} from
 * @property {string | null} to The point to choose.
 * @property {string | null} captures
 * @property {string} written This leg alone.
 * @property {string} label Words for a button.
 * @property {boolean} ends Whether nothing can follow it.
 */

/**
 * @typedef {object} Played
 * @property {string} move
 * @property {number} side
 * @property {string} text
 * @property {string[]} points
 */

/**
 * @typedef {object} Pile Like pieces on a point, or in a tray beside the board.
 * @property {string} point
 * @property {number} side
 * @property {number} height
 * @property {string} text
 * @property {string} [kind]
 */

/** @typedef {{move: string}} Throw */

/**
 * @typedef {object} Position What the server says of a game. The rules live there, not here.
 * @property {number} toMove
 * @property {boolean} chance Whether a throw is due.
 * @property {Throw[]} thrown
 * @property {string} status
 * @property {{winner: number | null, reason: string} | null} result
 * @property {{move: string}[]} legal
 * @property {Pile[]} pieces
 * @property {Pile[]} trays
 * @property {string[]} tallies
 * @property {string | null} partial
 * @property {boolean} mayEnd
 * @property {string | null} stem What goes before the move of a piece picked up now, if one may be.
 * @property {Leg[]} next
 * @property {Played[]} history
 */

/** The server's reason for saying no, with the clause that forbids a move. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {{number: number, text: string, basis: string}} [clause]
   */
  constructor(message, clause) {
    super(message);
    this.clause = clause;
  }
}

/**
 * A query string: the game's opening, and whichever of `more` have a value.
 * @param {string} opening
 * @param {Record<string, string>} more
 */
export function query(opening, more) {
  const parameters = new URLSearchParams(opening);
  for (const [name, value] of Object.entries(more)) {
    if (value) parameters.set(name, value);
  }
  return `?${parameters}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** @param {string} path Below /api/v1/rulesets. */
export async function ask(path) {
  const response = await fetch(`/api/v1/rulesets/${path}`).catch(() => {
    throw new Refusal("The archive cannot be reached. The game is kept in this page's address.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) {
    throw new Refusal(answer.detail ?? `The archive answered ${response.status}.`, answer.clause);
  }
  return answer;
}
