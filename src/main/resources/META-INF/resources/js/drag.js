import { place } from "./frame.js";

/**
 * @typedef {object} Hooks
 * @property {(point: string) => SVGGElement | null} lift The picture to carry from a point.
 * @property {(from: string, to: string) => void} drop
 */

/**
 * @typedef {object} Grip A press on a piece, which becomes a drag once it has moved.
 * @property {PointerEvent} press
 * @property {SVGGElement} from
 */

/** In pixels: how far a press may wander and still be a click. */
const SLACK = 6;

/** In the drawing's units: a drop further than this from every point is off the board. */
const REACH = 44;

/**
 * Lets pieces be dragged by mouse, pen and finger. A finger drags only from a point of the class
 * "free", so that any other swipe scrolls the page. A mouse drags from an "own" one too.
 */
export class Drag {
  /** @type {{from: string, to: string} | null} A drop that the game has yet to answer. */
  dropped = null;

  /** @type {Grip | null} */
  #grip = null;

  /** @type {SVGGElement | null} */
  #carried = null;

  /** Whether a click that comes now is only the end of a drag. */
  #justEnded = false;

  /**
   * @param {SVGSVGElement} svg
   * @param {SVGGElement[]} points
   * @param {Hooks} hooks
   */
  constructor(svg, points, hooks) {
    this.svg = svg;
    this.points = points;
    this.hooks = hooks;
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#release(event));
    svg.addEventListener("pointercancel", (event) => this.#holds(event) && this.putBack());
    svg.addEventListener("click", (event) => this.#justEnded && event.stopPropagation(), true);
    // Safari ignores touch-action on the parts of an SVG.
    svg.addEventListener("touchmove", (event) => this.#grip && event.preventDefault(), {
      passive: false,
    });
  }

  /** Ends a drag that the game has answered or overtaken. One that still holds goes on. */
  settle() {
    if (!this.#grip?.from.matches(".own, .free")) this.putBack();
    else if (this.dropped) this.#clear();
  }

  putBack() {
    this.#grip = null;
    this.#clear();
  }

  #clear() {
    this.#carried?.remove();
    this.#carried = null;
    this.dropped = null;
    this.svg.classList.remove("dragging");
    for (const point of this.points) point.classList.remove("lifted", "beneath");
  }

  /** @param {PointerEvent} event */
  #holds(event) {
    return event.pointerId === this.#grip?.press.pointerId;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    if (!this.dropped) this.#clear();
    const draggable = event.pointerType === "mouse" ? ".own, .free" : ".free";
    const from = this.points.find((point) => event.composedPath().includes(point));
    this.#grip = from?.matches(draggable) ? { press: event, from } : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#grip || !this.#holds(event)) return;
    // The button was let go beyond the board, before the pointer was captured.
    if (!event.buttons) return this.putBack();
    const { press, from } = this.#grip;
    if (!this.#carried || this.dropped) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      this.#clear();
      this.#carried = this.hooks.lift(from.dataset.point ?? "");
      if (!this.#carried) return this.putBack();
      this.#carried.classList.add("carried");
      this.svg.append(this.#carried);
      this.svg.classList.add("dragging");
      this.svg.setPointerCapture(event.pointerId);
      from.classList.add("lifted");
    }
    const { x, y } = this.#inDrawing(event);
    // A finger would hide a piece of the usual size.
    const size = event.pointerType === "touch" ? 1.8 : 1.1;
    this.#carried.setAttribute("transform", `translate(${x} ${y}) scale(${size})`);
    const beneath = this.#pointAt(event);
    for (const point of this.points) point.classList.toggle("beneath", point === beneath);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#grip || !this.#holds(event)) return;
    const { from } = this.#grip;
    this.#grip = null;
    if (!this.#carried || this.dropped) return;
    this.#justEnded = true;
    setTimeout(() => {
      this.#justEnded = false;
    });
    const to = this.#pointAt(event);
    if (!to || to === from) return this.putBack();
    // It waits where it was dropped, so that it does not flick home before the archive answers.
    this.#carried.removeAttribute("transform");
    to.append(this.#carried);
    to.classList.remove("beneath");
    this.svg.classList.remove("dragging");
    this.dropped = { from: from.dataset.point ?? "", to: to.dataset.point ?? "" };
    this.hooks.drop(this.dropped.from, this.dropped.to);
  }

  /** @param {PointerEvent} event */
  #inDrawing({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event */
  #pointAt(event) {
    // Part of a zoomed board is out of sight, and nothing should land there.
    const seen = document.elementFromPoint(event.clientX, event.clientY);
    if (!this.svg.contains(seen)) return undefined;
    const hit = this.points.find((point) => point.contains(seen));
    // Squares leave no gaps, so whatever misses them is off the board.
    if (hit || this.svg.querySelector("rect.ground")) return hit;
    const { x, y } = this.#inDrawing(event);
    const distance = (/** @type {SVGGElement} */ point) =>
      Math.hypot(place(point).x - x, place(point).y - y);
    return this.points
      .filter((point) => distance(point) <= REACH)
      .sort((a, b) => distance(a) - distance(b))[0];
  }
}
