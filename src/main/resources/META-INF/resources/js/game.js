import { ask, query } from "./api.js";

/** @import { Leg, Played, Position } from "./api.js" */

/** A game in progress, apart from the page. Each change is first put to the server. */
export class Game {
  /** @type {string | null} The piece that the player has picked up. */
  selected = null;

  /** @type {Leg[]} Legs that end on the same point, which the player must choose between. */
  rivals = [];

  /**
   * @param {string} ruleset
   * @param {string} opening The query that fixes version, options and starting position.
   * @param {Position} position
   */
  constructor(ruleset, opening, position) {
    this.ruleset = ruleset;
    this.opening = opening;
    this.position = position;
    this.#pickUpMovingPiece();
  }

  /**
   * @param {string} ruleset
   * @param {string} opening
   * @param {string} moves
   * @param {string} partial
   */
  static async open(ruleset, opening, moves, partial) {
    return new Game(
      ruleset,
      opening,
      await ask(`${ruleset}/position${query(opening, { moves, partial })}`),
    );
  }

  /** The moves that lead to the position on the board. */
  get moves() {
    return this.position.history.map((played) => played.move);
  }

  /** The legs that one more choice of a point would make. */
  get targets() {
    return this.position.next.filter((leg) => leg.to && (!leg.from || leg.from === this.selected));
  }

  /**
   * Does what choosing this point means just now. A move that looks illegal is still put to the
   * server, whose refusal names the rule.
   * @param {string} point
   */
  async choose(point) {
    const { partial, pieces, toMove, next, result, mayEnd } = this.position;
    const legs = this.targets.filter((leg) => leg.to === point);
    const side = pieces.find((pile) => pile.point === point)?.side;
    this.rivals = [];
    if (result) return;
    if (legs.length > 1) this.rivals = legs;
    else if (legs[0]) await this.make(legs[0]);
    else if (partial && point === this.selected && mayEnd) await this.play(partial);
    else if (point === this.selected) this.selected = partial ? point : null;
    else if (partial) await this.#begin(`${partial}${this.selected ? "-" : ":"}${point}`);
    else if (next[0]?.kind === "place") await this.#begin(point);
    else if (side === toMove) this.selected = point;
    else if (this.selected) await this.#begin(`${this.selected}-${point}`);
  }

  /** @param {Leg} leg */
  make(leg) {
    return leg.ends ? this.play(leg.move) : this.#begin(leg.move);
  }

  /** @param {string} move A whole turn. */
  play(move) {
    return this.#load([...this.moves, move]);
  }

  /** Puts down the piece in hand, and forgets a turn that is half made. */
  cancel() {
    return this.#load(this.moves);
  }

  undo() {
    return this.position.partial ? this.cancel() : this.#load(this.moves.slice(0, -1));
  }

  restart() {
    return this.#load([]);
  }

  /** @param {string} partial */
  #begin(partial) {
    return this.#load(this.moves, partial);
  }

  /** @param {string[]} moves */
  async #load(moves, partial = "") {
    this.position = await ask(
      `${this.ruleset}/position${query(this.opening, { moves: moves.join(","), partial })}`,
    );
    this.rivals = [];
    this.#pickUpMovingPiece();
  }

  #pickUpMovingPiece() {
    this.selected = this.position.partial ? (this.position.next[0]?.from ?? null) : null;
  }
}
