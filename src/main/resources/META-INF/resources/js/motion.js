import { place } from "./frame.js";
import { journeysBetween } from "./journeys.js";
import { drawPile, drawPiles } from "./pieces.js";

/** @import { Pile, Position } from "./api.js" */
/** @import { Journey } from "./journeys.js" */

/** One leg, the most that a whole chain may take, and a taken piece's fading. */
const LEG_MS = 220;
const CHAIN_MS = 1400;
const FADE_MS = 260;

/**
 * Shows pieces travelling and being taken. The board holds the new position from the first moment,
 * and only copies move above it, so nothing waits for an animation.
 */
export class Motion {
  /** @type {Animation[]} */
  #running = [];

  #endsAt = 0;

  /**
   * @param {SVGSVGElement} svg
   * @param {Map<string, SVGGElement>} points
   */
  constructor(svg, points) {
    this.svg = svg;
    this.points = points;
  }

  /** In milliseconds. */
  get remaining() {
    return Math.max(0, this.#endsAt - performance.now());
  }

  finish() {
    for (const animation of this.#running.splice(0)) animation.finish();
    this.#endsAt = 0;
  }

  /**
   * @param {Position} before
   * @param {Position} after It is already drawn.
   * @param {{from: string, to: string} | null} dragged A leg that the player has made by hand.
   */
  show(before, after, dragged) {
    const journeys = journeysBetween(before, after);
    if (!journeys || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [was, is] = [pilesOf(before), pilesOf(after)];
    const left = (/** @type {Pile} */ { point, side }) =>
      journeys.some((each) => each.side === side && each.path[0] === point);
    const reached = (/** @type {string} */ point) =>
      journeys.some(({ path }) => path.at(-1) === point);
    const travels = journeys
      .map(({ side, path }) => {
        const pile = was.find((each) => each.point === path[0] && each.side === side);
        const byHand = path[0] === dragged?.from && path[1] === dragged?.to;
        return { side, pile, path: path.slice(byHand ? 1 : 0) };
      })
      .filter(({ path }) => path.length > 1);
    const longest = Math.max(0, ...travels.map(({ path }) => path.length - 1));
    const arrival = Math.min(CHAIN_MS, LEG_MS * longest);

    for (const pile of before.pieces) {
      if (!left(pile) && heightOf(is, pile) < pile.height) this.#take(pile, arrival);
    }
    for (const pile of after.pieces) {
      if (!reached(pile.point) && !heightOf(was, pile)) this.#bringIn(pile, arrival);
    }
    for (const end of new Set(travels.map(({ path }) => path.at(-1) ?? ""))) {
      const staying = was.filter((pile) => pile.point === end && !left(pile) && heightOf(is, pile));
      this.#holdBack(end, staying, arrival);
    }
    for (const { pile, ...journey } of travels) if (pile) this.#travel(pile, journey, arrival);
  }

  /**
   * @param {Pile} pile
   * @param {Journey} journey
   * @param {number} duration
   */
  #travel(pile, { path }, duration) {
    const stops = path.map((point) => ({ ...this.#at(point), easing: "ease-in-out" }));
    this.#copy([drawPile(this.svg, { ...pile, height: 1 })], "travelling", stops, duration);
  }

  /**
   * @param {Pile} pile
   * @param {number} arrival When the piece that takes it arrives.
   */
  #take(pile, arrival) {
    const at = this.#at(pile.point);
    const duration = arrival + FADE_MS;
    const frames = [
      at,
      { ...at, offset: Math.max(0, arrival - LEG_MS / 2) / duration },
      { transform: `${at.transform} scale(0.6)`, opacity: 0 },
    ];
    this.#copy([drawPile(this.svg, { ...pile, height: 1 })], "taken", frames, duration);
  }

  /**
   * A piece that is placed, or that a rule has sent here.
   * @param {Pile} pile
   * @param {number} arrival
   */
  #bringIn({ point, side }, arrival) {
    const duration = arrival + FADE_MS / 2;
    const frames = [{ opacity: 0 }, { opacity: 0, offset: arrival / duration }, { opacity: 1 }];
    this.#animate(this.points.get(point)?.querySelector(`[data-of="${side}"]`), frames, duration);
  }

  /**
   * Until a piece arrives, its point looks as it did.
   * @param {string} point
   * @param {Pile[]} staying
   * @param {number} arrival
   */
  #holdBack(point, staying, arrival) {
    this.#animate(this.points.get(point)?.querySelector(".pieces"), { opacity: [0, 0] }, arrival);
    const at = this.#at(point);
    if (staying.length) this.#copy(drawPiles(this.svg, staying), "staying", [at, at], arrival);
  }

  /** @param {string} name */
  #at(name) {
    const point = this.points.get(name);
    const { x, y } = point ? place(point) : { x: 0, y: 0 };
    return { transform: `translate(${x}px, ${y}px)`, opacity: 1 };
  }

  /**
   * @param {SVGGElement[]} pieces
   * @param {string} role
   * @param {Keyframe[]} frames
   * @param {number} duration
   */
  #copy(pieces, role, frames, duration) {
    const copy = document.createElementNS("http://www.w3.org/2000/svg", "g");
    copy.classList.add("passing", role);
    copy.ariaHidden = "true";
    copy.append(...pieces);
    this.svg.append(copy);
    this.#animate(copy, frames, duration)?.addEventListener("finish", () => copy.remove());
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} duration
   */
  #animate(element, frames, duration) {
    const animation = element?.animate(frames, duration);
    if (animation) this.#running.push(animation);
    this.#endsAt = Math.max(this.#endsAt, performance.now() + duration);
    return animation;
  }
}

/** @param {Position} position */
function pilesOf({ pieces, trays }) {
  return [...pieces, ...trays].filter((pile) => pile.height);
}

/**
 * How many pieces a pile's side has on its point.
 * @param {Pile[]} piles
 * @param {Pile} pile
 */
function heightOf(piles, { point, side }) {
  return piles
    .filter((each) => each.point === point && each.side === side)
    .reduce((sum, each) => sum + each.height, 0);
}
