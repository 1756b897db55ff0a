/** @import { Game } from "./game.js" */

/**
 * Tells the player what to do next.
 * @param {Game} game
 */
export function prompt(game) {
  const { partial, next, mayEnd, result } = game.position;
  const kind = next[0]?.kind;
  if (result) return "";
  if (kind === "pass") return "Press Pass, below the board.";
  if (game.rivals.length) return "Choose what this jump takes.";
  if (kind === "take") return "A line! Choose a piece to take.";
  if (kind === "place") return "Choose an empty point.";
  if (partial)
    return `${partial}: jump again${mayEnd ? `, or choose ${game.selected} to end the turn` : ""}.`;
  if (!game.selected) return "Choose a piece.";
  if (!game.targets.length) return `The piece on ${game.selected} has no legal move.`;
  return `Move from ${game.selected} to ${game.targets.length > 8 ? "a marked point" : [...new Set(game.targets.map((leg) => leg.to))].join(", ")}.`;
}
