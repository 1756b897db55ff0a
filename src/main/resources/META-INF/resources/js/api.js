/**
 * @typedef {object} Leg One thing that the player may do now.
 * @property {string} move The turn so far, with this leg.
 * @property {"pass" | "place" | "step" | "hop" | "take"} kind
 * @property {string | null} from
 * @property {string | null} to The point to choose.
 * @property {string | null} captures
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
 * @typedef {object} Position What the server says of a game. The rules live there, not here.
 * @property {number} toMove
 * @property {string} status
 * @property {{winner: number | null, reason: string} | null} result
 * @property {{move: string}[]} legal
 * @property {{point: string, side: number, height: number, text: string}[]} pieces
 * @property {string[]} tallies
 * @property {string | null} partial
 * @property {boolean} mayEnd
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
