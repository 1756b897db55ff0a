import { element, enable } from "./dom.js";

/** @import { Played } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * Puts the state of the game into words beside the board.
 * @param {Game} game
 */
export function showState(game) {
  const { status, result, tallies, history, partial, pieces, legal } = game.position;
  element(".viewer").classList.toggle("over", Boolean(result));
  element(".viewer").classList.toggle("looking-back", game.isLookingBack);
  element("#status").textContent = status;
  element("#last-turn").textContent = lastTurn(history);
  for (const [i, tally] of tallies.entries())
    element(`.tallies .side-${i + 1}`).textContent = tally;
  element("#described").textContent = tallies
    .map((tally, i) => {
      const own = pieces.filter((pile) => pile.side === i + 1);
      return [
        tally,
        ...own.map(({ height, point, kind, figure }) =>
          [height > 1 && `${height} on`, point, figure?.words ?? kind].filter(Boolean).join(" "),
        ),
      ].join(", ");
    })
    .join(". ");
  element("#legal-moves").replaceChildren(
    ...legal.slice(0, 200).map(({ move }) => new Option(move)),
  );
  enable("#restart", Boolean(game.line.length || partial));
}

/**
 * What the last side to act did, as far as a few lines hold it.
 * @param {Played[]} history
 */
function lastTurn(history) {
  const recent = history.slice(-4);
  const before = recent.map((played) => played.side === recent.at(-1)?.side).lastIndexOf(false);
  return recent
    .slice(before + 1)
    .map((played) => played.text)
    .join(" ");
}
