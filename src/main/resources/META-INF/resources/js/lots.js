import { button, enable } from "./dom.js";

/** @import { Leg, Position, Throw } from "./api.js" */

/**
 * Shows what fell, in a game that has lots.
 * @param {Position} position
 */
export function showLots({ thrown, chance }) {
  document.querySelector("#thrown")?.replaceChildren(...thrown.map(fall));
  for (const { dataset } of realThrows()) enable(`[data-move="${dataset.move}"]`, chance);
}

/**
 * Offers each step that can be made as a button, in a game that has lots.
 * @param {Leg[]} legs
 * @param {(leg: Leg) => void} make
 */
export function showSteps(legs, make) {
  const steps = legs.filter((leg) => leg.to);
  document
    .querySelector("#steps")
    ?.replaceChildren(...steps.map((leg) => button(leg.written, () => make(leg))));
}

/** The buttons by which a throw of real lots is entered. */
export function realThrows() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#real-throws button")]);
}

/**
 * A throw as it lies, which is as its button shows it.
 * @param {Throw} thrown
 */
function fall({ move }) {
  const button = realThrows().find(({ dataset }) => dataset.move === move);
  return button?.querySelector(".fall")?.cloneNode(true) ?? move;
}
