import { captionOf } from "./frame.js";

/** @import { Game } from "./game.js" */

/**
 * Tells the player what to do next.
 * @param {Game} game
 */
export function prompt(game) {
  if (game.computerIsToMove) return "The computer is thinking…";
  const shown = game.moves.length;
  const place = shown ? `move ${shown} of ${game.line.length}` : "the start";
  return `${game.isLookingBack ? `Looking back at ${place}. ` : ""}${nextStep(game)}`;
}

/** @param {Game} game */
function nextStep(game) {
  const { partial, stem, next, mayEnd, result, chance } = game.position;
  // A piece to lift off may be on offer beside ordinary moves, which then come first.
  const kind = (next.find((leg) => leg.kind !== "take") ?? next[0])?.kind;
  const takes = next.filter((leg) => leg.kind === "take").map((leg) => leg.to);
  const moves = game.targets.filter((leg) => leg.kind !== "take");
  if (result) return "";
  if (chance) return "Press Throw.";
  if (kind === "pass") return "Press Pass.";
  if (kind === "sow") return sowingStep(game);
  if (game.rivals.length)
    return game.rivals[0]?.kind === "hop" ? "Choose what this jump takes." : "Choose how to move.";
  if (kind === "take")
    return partial
      ? "A line! Choose a piece to take."
      : `Choose a ${game.position.trays.length ? "hole" : "piece"} to take.`;
  if (kind === "place")
    return `Choose ${game.position.trays.length ? "a marked hole" : "an empty point"}.`;
  if (stem === null)
    return `${partial}: ${kind === "hop" ? "jump" : "move"} again${mayEnd ? `, or choose ${game.selected} to end the turn` : ""}.`;
  if (!game.selected) {
    const more = [
      moves.length && "a marked place to enter one",
      takes.length && `take the one on ${takes.join(" or ")}`,
      next.some((leg) => leg.kind === "pass") && "pass",
    ];
    const piece = partial ? `${partial}: choose the next piece` : "Choose a piece";
    return `${[piece, ...more].filter(Boolean).join(", or ")}.`;
  }
  if (!moves.length) return `The piece on ${spoken(game.selected)} has no legal move.`;
  return `Move from ${spoken(game.selected)} to ${moves.length > 8 ? "a marked point" : [...new Set(moves.map((leg) => spoken(leg.to)))].join(", ")}.`;
}

/** @param {Game} game */
function sowingStep({ position: { next }, sowings, selected }) {
  if (!next[0]?.from) return "Press a button to play the set opening.";
  if (!selected && next.length > 1 && next.every(({ from }) => !from || from === next[0]?.from))
    return "Press a button to choose.";
  if (!selected)
    return `Choose a hole to sow${next.some((leg) => leg.kind === "take") ? ", or capture" : ""}.`;
  const ends = sowings.map(({ to, label }) =>
    sowings.length > 1 ? `${spoken(to)} going ${label.split(" ").at(-1)}` : spoken(to),
  );
  const then =
    sowings.length > 1 ? "Press a button to say which way" : `Choose ${selected} again to sow it`;
  return `From ${selected}, the last seed falls in ${ends.join(", or ")}. ${then}.`;
}

/**
 * A point's name, or a tray's caption.
 * @param {string | null} place
 */
function spoken(place) {
  const caption = captionOf(document.querySelector(`[data-point="${place}"]`));
  return caption?.includes(",") ? `“${caption}”` : (caption ?? place);
}
