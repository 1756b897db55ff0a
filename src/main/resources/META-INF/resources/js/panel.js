import { Refusal } from "./api.js";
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
  element("#status").textContent = status;
  element("#last-turn").textContent = lastTurn(history);
  for (const [i, tally] of tallies.entries())
    element(`.tallies .side-${i + 1}`).textContent = tally;
  element("#described").textContent = tallies
    .map((tally, i) => {
      const own = pieces.filter((pile) => pile.side === i + 1);
      return [
        tally,
        ...own.map(({ height, point, kind }) =>
          [height > 1 && `${height} on`, point, kind].filter(Boolean).join(" "),
        ),
      ].join(", ");
    })
    .join(". ");
  element("#legal-moves").replaceChildren(
    ...legal.slice(0, 200).map(({ move }) => new Option(move)),
  );
  enable("#undo", Boolean(history.length || partial || game.abandoned.length));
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

/**
 * Shows why something could not be done, and the clause that forbids it.
 * @param {unknown} error
 */
export function showObjection(error) {
  element("#objection").replaceChildren(error instanceof Error ? error.message : String(error));
  if (error instanceof Refusal && error.clause) {
    const link = document.createElement("a");
    // An embedded board has no clauses of its own, so it links to the page that does.
    link.href = `${document.querySelector("#whole-page")?.getAttribute("href") ?? ""}#clause-${error.clause.number}`;
    link.textContent = `The rule (${error.clause.basis}): ${error.clause.text}`;
    element("#objection").append(" ", link);
  }
}
