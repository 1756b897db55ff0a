import { element } from "./dom.js";

/** @import { Pile, Position, Transfer } from "./api.js" */

/** A seed's fall, and the most that a whole turn may take, however long its relay. */
const BEAT_MS = 170;
const TURN_MS = 9000;

/** A lift or a capture is given time to be seen. */
const BEATS = { sow: 1, lift: 2, shift: 2, take: 4 };

/**
 * @typedef {object} Holes
 * @property {(point: string, piles: Pile[]) => void} fill
 * @property {(point: string | null, kind?: string) => void} light
 */

/** @typedef {{kind: Transfer["kind"], changes: [string, number][], text: string}} Frame */

/** Shows a turn of a sowing game seed by seed. */
export class Sowing {
  /** Settles when the turn has been shown, or skipped. */
  finished = Promise.resolve();

  #finish = () => {};

  /**
   * @param {HTMLElement} bar Where it names the lap, beside the button that skips it.
   * @param {Holes} holes
   * @param {() => void} skipped
   */
  constructor(bar, holes, skipped) {
    this.bar = bar;
    this.holes = holes;
    element("button", bar).addEventListener("click", () => {
      this.skip();
      skipped();
    });
  }

  skip() {
    this.#finish();
  }

  /**
   * Animates the turn, if exactly one leads from the one position to the other.
   * @param {Position | undefined} before
   * @param {Position} after
   */
  show(before, after) {
    const oneTurnOn =
      before?.history.length === after.history.length - 1 &&
      before.history.every(({ move }, i) => move === after.history[i]?.move);
    if (!oneTurnOn || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const frames = framesOf(after.transfers);
    const beats = frames.reduce((sum, { kind }) => sum + BEATS[kind], 0);
    const beat = Math.min(BEAT_MS, TURN_MS / beats);
    const piles = this.#lay(before, after);
    let timer = 0;
    this.finished = new Promise((resolve) => {
      this.#finish = () => {
        this.#finish = () => {};
        clearTimeout(timer);
        this.#lay(after, before, piles.keys());
        this.holes.light(null);
        this.bar.classList.remove("running");
        resolve();
      };
    });
    const next = () => {
      const frame = frames.shift();
      if (!frame) return this.#finish();
      for (const [point, change] of frame.changes) {
        const pile = piles.get(point) ?? { point, side: 1, height: 0, text: "" };
        piles.set(point, { ...pile, height: pile.height + change });
        this.holes.fill(point, [{ ...pile, height: pile.height + change }]);
      }
      this.holes.light(frame.changes[0]?.[0] ?? null, frame.kind);
      element("span", this.bar).textContent = frame.text;
      timer = setTimeout(next, beat * BEATS[frame.kind]);
    };
    this.bar.classList.add("running");
    next();
  }

  /**
   * Draws one position in the place of another.
   * @param {Position} shown
   * @param {Position} other
   * @param {Iterable<string>} [touched] More points that may have seeds drawn in them.
   */
  #lay(shown, other, touched = []) {
    const piles = new Map([...shown.pieces, ...shown.trays].map((pile) => [pile.point, pile]));
    for (const point of [...other.pieces.map((pile) => pile.point), ...touched])
      this.holes.fill(point, []);
    for (const [point, pile] of piles) this.holes.fill(point, [pile]);
    return piles;
  }
}

/**
 * @param {Transfer[]} transfers
 * @returns {Frame[]}
 */
function framesOf(transfers) {
  let lap = 1;
  return transfers.flatMap(
    /** @returns {Frame[]} */ ({ kind, count, from, to }) => {
      if (kind === "sow") {
        const text = `Lap ${lap++}`;
        return to.map((point, i) => ({
          kind,
          changes: [[point, 1]],
          text: `${text}: ${count - i - 1} in hand`,
        }));
      }
      /** @type {[string, number][]} */
      const changes = to.map((point) => [point, count]);
      if (from) changes.unshift([from, -count]);
      const text = { lift: `Lap ${lap}: ${count} in hand`, take: `${count} taken from ${from}` };
      return [{ kind, changes, text: kind === "shift" ? `${count} moved` : text[kind] }];
    },
  );
}
