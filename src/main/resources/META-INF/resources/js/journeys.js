/** @import { Position } from "./api.js" */

/**
 * @typedef {object} Journey One piece's way from one position to the next.
 * @property {number} side
 * @property {string[]} path
 */

/** Enough for a throw and a move by each of two sides. Beyond that, the reader has jumped ahead. */
const MOST_ENTRIES = 4;

/**
 * What moved, or null unless the one position leads straight on to the other.
 * @param {Position} before
 * @param {Position} after
 * @returns {Journey[] | null}
 */
export function journeysBetween(before, after) {
  const played = after.history.slice(before.history.length);
  const legs = [...played, { side: after.toMove, legs: after.legs }].flatMap(({ side, legs }) =>
    legs.map((leg) => ({ side, ...leg })),
  );
  const leadsOn =
    before.history.every(({ move }, i) => move === after.history[i]?.move) &&
    before.legs.every(({ from, to }, i) => from === legs[i]?.from && to === legs[i]?.to);
  if (!leadsOn || played.length > MOST_ENTRIES) return null;

  /** @type {Journey[]} */
  const journeys = [];
  for (const { side, from, to } of legs.slice(before.legs.length)) {
    const begun = journeys.find((each) => each.side === side && each.path.at(-1) === from);
    if (begun) begun.path.push(to);
    else journeys.push({ side, path: [from, to] });
  }
  return journeys;
}
