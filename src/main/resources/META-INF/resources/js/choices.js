import { button } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Queue } from "./queue.js" */

/**
 * Buttons for what cannot be said by choosing a point.
 * @param {HTMLElement} where
 * @param {Game} game
 * @param {Board} board
 * @param {Queue} queue
 */
export function showChoices(where, game, board, queue) {
  const { partial, mayEnd, next, chance, thrown } = game.position;
  const hadFocus = where.contains(document.activeElement);
  /** @type {(label: string, action: () => Promise<void>) => HTMLButtonElement} */
  const offer = (label, action) => {
    const { position } = game;
    // A second press must not act on the position that the first has made.
    const act = () => (game.position === position ? action() : undefined);
    return where.appendChild(button(label, () => queue.add(act)));
  };
  where.replaceChildren();
  if (game.computerIsToMove) {
    if (hadFocus) board.focus();
    return;
  }
  const placeless = next.filter((leg) => leg.kind !== "throw" && !leg.from && !leg.to);
  // Where a relay waits for a choice, or only one hole can be lifted, there is nothing to look for.
  const sowings = next.filter((leg) => leg.kind === "sow" && leg.from);
  const oneHole = sowings.every((leg) => leg.from === sowings[0]?.from);
  const passes = next.filter((leg) => leg.kind === "pass");
  const legs = [...game.rivals, ...(oneHole ? sowings : game.sowings), ...placeless, ...passes];
  for (const leg of new Set(legs)) offer(leg.label, () => game.make(leg));
  // A race often leaves one move, which should not have to be hunted for.
  const race = chance || thrown.length > 0;
  const only = race && next.length === 1 && next[0]?.to ? next[0] : null;
  if (only) offer(`Play ${only.written}`, () => game.make(only));
  if (chance) offer("Throw", () => game.throwLots()).className = "primary";
  if (partial && mayEnd) offer("End the turn", () => game.play(partial));

  const onlyButtons =
    only || (race ? next.every((leg) => !leg.to) : next[0]?.kind === "sow" && !sowings.length);
  const first = where.querySelector("button");
  if (game.rivals.length) {
    first?.focus({ preventScroll: true });
    where.scrollIntoView({ block: "nearest" });
  } else if (first && onlyButtons && (hadFocus || board.svg.contains(document.activeElement)))
    first.focus({ preventScroll: true });
  else if (hadFocus) board.focus();
}
