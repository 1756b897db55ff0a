import { ask, query, Refusal } from "./api.js";

/** @import { Leg, Played, Position } from "./api.js" */

/** A game in progress, apart from the page. Each change is first put to the server. */
export class Game {
  /** @type {string | null} The piece that the player has picked up. */
  selected = null;

  /** @type {Leg[]} Legs that end on the same point, which the player must choose between. */
  rivals = [];

  /** @type {string[]} The game before a restart, which Undo brings back. */
  abandoned = [];

  /**
   * @param {string} ruleset
   * @param {string} opening The query that fixes version, options and starting position.
   * @param {Position} position
   */
  constructor(ruleset, opening, position) {
    this.ruleset = ruleset;
    this.opening = opening;
    this.position = position;
    /** @type {Played[]} The whole game, of which the board may show only the beginning. */
    this.line = position.history;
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
    // A waiting piece need not be picked up first, unless a piece that could be is in its way.
    return this.position.next.filter(
      (leg) =>
        leg.to &&
        (!leg.from ||
          leg.from === this.selected ||
          (!this.selected && leg.kind === "enter" && !this.#holdsOwn(leg.to))),
    );
  }

  /** @param {string} point */
  #holdsOwn(point) {
    const { pieces, trays, toMove } = this.position;
    return [...pieces, ...trays].some(
      (pile) => pile.point === point && pile.side === toMove && pile.height > 0,
    );
  }

  /**
   * Does what choosing this point means just now. A move that looks illegal is still put to the
   * server, whose refusal names the rule.
   * @param {string} point
   */
  async choose(point) {
    const { partial, stem, pieces, next, result, mayEnd, chance, status } = this.position;
    const legs = this.targets.filter((leg) => leg.to === point);
    const midMove = stem === null;
    this.rivals = [];
    if (result) return;
    if (chance) throw new Refusal(`A throw comes first. ${status}`);
    if (legs.length > 1) this.rivals = legs;
    else if (legs[0]) await this.make(legs[0]);
    else if (partial && midMove && point === this.selected && mayEnd) await this.play(partial);
    else if (point === this.selected) this.selected = midMove ? point : null;
    else if (midMove) await this.#begin(`${partial}${this.selected ? "-" : ":"}${point}`);
    else if (next[0]?.kind === "place") await this.#begin(point);
    else if (this.#holdsOwn(point)) this.selected = point;
    else if (this.selected) await this.#begin(`${stem}${this.selected}-${point}`);
    else if (pieces.some((pile) => pile.point === point))
      throw new Refusal(`That piece is the other side's. ${status}`);
  }

  /** @param {Leg} leg */
  make(leg) {
    return leg.ends ? this.play(leg.move) : this.#begin(leg.move);
  }

  /** @param {string} move A whole turn. It replaces whatever followed the position shown. */
  play(move) {
    return this.#become([...this.moves, move]);
  }

  /** Puts down the piece in hand, and forgets a turn that is half made. */
  cancel() {
    return this.#load(this.moves);
  }

  /** @param {number[]} computer The sides whose last turns are taken back as well. */
  undo(computer) {
    const { partial, history } = this.position;
    if (partial) return this.cancel();
    if (!this.line.length) return this.#become(this.abandoned);
    if (!history.length) return undefined;
    const own = history.map((played) => computer.includes(played.side)).lastIndexOf(false);
    return this.#become(this.moves.slice(0, Math.max(0, own)));
  }

  async restart() {
    const before = this.line.map((played) => played.move);
    if (before.length || this.position.partial) await this.#become([]);
    if (before.length) this.abandoned = before;
  }

  /** @param {number} turns How many of the game's turns to show. The rest are kept. */
  goTo(turns) {
    return this.#load(this.line.slice(0, Math.max(0, turns)).map((played) => played.move));
  }

  /**
   * The computer's choice of turn, or a fair throw where one is due.
   * @param {string} level
   * @returns {Promise<string>}
   */
  async suggestion(level) {
    return (
      await ask(
        `${this.ruleset}/suggestion${query(this.opening, { moves: this.moves.join(","), level })}`,
      )
    ).move;
  }

  /** @param {string[]} moves */
  async #become(moves) {
    await this.#load(moves);
    this.line = this.position.history;
    this.abandoned = [];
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
    this.selected = this.position.stem === null ? (this.position.next[0]?.from ?? null) : null;
  }
}
