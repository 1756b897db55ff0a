import { Refusal } from "./api.js";
import { element, enable } from "./dom.js";

/** @import { Game } from "./game.js" */

/**
 * Puts the state of the game into words beside the board.
 * @param {Game} game
 */
export function showState(game) {
  const { status, result, tallies, history, partial, pieces, legal } = game.position;
  element(".viewer").classList.toggle("over", Boolean(result));
  element("#status").textContent = status;
  element("#last-turn").textContent = history.at(-1)?.text ?? "";
  for (const [i, tally] of tallies.entries())
    element(`.tallies .side-${i + 1}`).textContent = tally;
  element("#described").textContent = tallies
    .map((tally, i) => {
      const own = pieces.filter((pile) => pile.side === i + 1);
      return [
        tally,
        ...own.map((pile) => (pile.height > 1 ? `${pile.height} on ${pile.point}` : pile.point)),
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
