import { button, element, enable } from "./dom.js";
import { moveCount } from "./saved.js";

/** @import { Game } from "./game.js" */
/** @import { Shelved } from "./shelf.js" */

/**
 * Shows the list of moves, in which each move is a button that goes to it.
 * @param {Game} game
 * @param {(turns: number) => void} goTo
 */
export function showMoves(game, goTo) {
  const list = element("#moves");
  const shown = game.position.history.length;
  // Buttons that still hold are kept, and with them the keyboard's focus.
  const stale = [...list.children].findIndex(
    (item, i) => item.textContent !== `${i + 1}. ${game.line[i]?.move}`,
  );
  while (stale >= 0 && list.children.length > stale) list.lastElementChild?.remove();
  for (const [i, played] of game.line.entries()) {
    if (i >= list.children.length) {
      const move = button(`${i + 1}. ${played.move}`, () => goTo(i + 1));
      move.setAttribute("aria-description", played.text);
      list.appendChild(document.createElement("li")).append(move);
    }
  }
  for (const [i, move] of [...list.querySelectorAll("button")].entries()) {
    move.tabIndex = i + 1 === Math.max(1, shown) ? 0 : -1;
    move.ariaCurrent = i + 1 === shown ? "step" : null;
    if (i + 1 === shown) list.scrollTop = move.offsetTop - list.clientHeight / 2;
  }
  for (const id of ["#first", "#back"]) enable(id, shown > 0);
  for (const id of ["#forward", "#last"]) enable(id, shown < game.line.length);
}

/**
 * Lists the games that others have replaced.
 * @param {Game} current
 * @param {Shelved[]} games
 * @param {(shelved: Shelved) => void} restore
 */
export function showShelf(current, games, restore) {
  element("#shelf").hidden = !games.length;
  element("#shelf summary").textContent = `Games set aside (${games.length})`;
  element("#shelf .controls").replaceChildren(
    ...games.map((shelved) => {
      const { line, opening } = shelved.game;
      const label = [
        line.length ? `${moveCount(line.length)}, to ${line.at(-1)}` : "A starting position",
        opening !== current.opening && "under other rules or from another start",
      ];
      return button(label.filter(Boolean).join(", "), () => restore(shelved));
    }),
  );
}
