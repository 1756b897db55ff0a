/**
 * @typedef {object} Leg One thing that the player may do now.
 * @property {string} move The turn so far, with this leg.
 * @property {"pass" | "place" | "step" | "hop" | "take" | "throw" | "enter" | "off" | "sow"} kind
 * @property {string | null} from
 * @property {string | null} to The point to choose, or where a lap's last seed falls.
 * @property {string[]} victims The points where it captures.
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
 * @property {Travel[]} legs
 */

/** @typedef {{from: string, to: string}} Travel A leg that has moved a piece. */

/** @typedef {{symbol: string, words: string, forfeit: boolean}} Figure */

/**
 * @typedef {object} Pile Like pieces on a point, or in a tray beside the board.
 * @property {string} point
 * @property {number} side
 * @property {number} height
 * @property {string} text
 * @property {string} [kind]
 * @property {Figure} [figure]
 */

/** @typedef {{move: string}} Throw */

/**
 * @typedef {object} Transfer One step in the course of a turn.
 * @property {"lift" | "sow" | "take" | "shift"} kind
 * @property {number} count
 * @property {string | null} from
 * @property {string[]} to
 */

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
 * @property {Travel[]} legs Of `partial`.
 * @property {boolean} mayEnd
 * @property {string | null} stem What goes before the move of a piece picked up now, if one may be.
 * @property {Leg[]} next
 * @property {Played[]} history
 * @property {Transfer[]} transfers Of the last turn.
 */

const PATIENCE_MS = 30_000;

/** The server's reason for saying no, with the clause that forbids a move. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {{clause?: {number: number, text: string, basis: string}, legalMoves?: number}} [problem]
   */
  constructor(message, { clause, legalMoves } = {}) {
    super(message);
    this.clause = clause;
    /** How many moves were legal before the one refused. */
    this.legalMoves = legalMoves;
  }
}

/** No answer came, which says nothing of whether the move was legal. */
export class Failure extends Error {}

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

/**
 * @param {string} path Below /api/v1/rulesets.
 * @param {AbortSignal} [signal]
 */
export async function ask(path, signal) {
  const answer = parsed(await get(`/api/v1/rulesets/${path}`, signal));
  if (!answer) throw new Failure("The archive's answer could not be read.");
  return answer;
}

/**
 * The text at an address. It throws a `Refusal` or a `Failure`.
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function get(address, signal) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const { ok, status, text } = await fetch(address, {
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  })
    .then(async (answer) => ({ ok: answer.ok, status: answer.status, text: await answer.text() }))
    .catch(() => {
      throw new Failure(`The archive ${timeout.aborted ? "did not answer" : "cannot be reached"}.`);
    });
  if (ok) return text;
  const problem = parsed(text) ?? {};
  const detail = problem.detail ?? `The archive answered with error ${status}.`;
  throw status === 400 ? new Refusal(detail, problem) : new Failure(detail);
}

/**
 * A proxy's error page is not JSON.
 * @param {string} text
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
