import { ask, query, Refusal } from "./api.js";
import { cut } from "./saved.js";

/** @import { Leg, Played, Position } from "./api.js" */
/** @import { Saved } from "./saved.js" */

/** A game in progress, apart from the page. Each change is first put to the server. */
export class Game {
  /** @type {string | null} The piece that the player has picked up. */
  selected = null;

  /** @type {Leg[]} Legs that end on the same point, which the player must choose between. */
  rivals = [];

  /** @type {number[]} The sides that the computer plays. */
  computer = [];

  /**
   * @param {string} ruleset
   * @param {string} opening The query that fixes version, options and starting position.
   * @param {Position} position
   * @param {Played[]} line The whole game, of which the board may show only the beginning.
   */
  constructor(ruleset, opening, position, line) {
    this.ruleset = ruleset;
    this.opening = opening;
    this.position = position;
    this.line = line;
    this.#pickUpMovingPiece();
  }

  /**
   * Opens as much of a game as its rules allow.
   * @param {string} ruleset
   * @param {Saved} saved
   * @returns {Promise<Game>}
   */
  static async open(ruleset, saved) {
    const { opening, line, shown, partial } = saved;
    try {
      const [position, end] = await Promise.all([
        positionAfter(ruleset, opening, line.slice(0, shown), partial),
        shown < line.length ? positionAfter(ruleset, opening, line, "") : null,
      ]);
      return new Game(ruleset, opening, position, (end ?? position).history);
    } catch (error) {
      if (!(error instanceof Refusal) || error.legalMoves === undefined) throw error;
      if (partial && error.legalMoves === shown) {
        const whole = await Game.open(ruleset, { ...saved, partial: "" });
        await whole.#begin(partial).catch((again) => {
          if (!(again instanceof Refusal)) throw again;
        });
        return whole;
      }
      if (error.legalMoves >= line.length) throw error;
      return Game.open(ruleset, cut(saved, error.legalMoves));
    }
  }

  /** @returns {Saved} */
  get saved() {
    return {
      opening: this.opening,
      line: this.line.map((played) => played.move),
      shown: this.position.history.length,
      partial: this.position.partial ?? "",
    };
  }

  /** The moves that lead to the position on the board. */
  get moves() {
    return this.position.history.map((played) => played.move);
  }

  get isLookingBack() {
    return this.position.history.length < this.line.length;
  }

  /** How many turns were played before the last one shown that the computer did not play, or -1. */
  get lastOwn() {
    return this.position.history.findLastIndex((played) => !this.computer.includes(played.side));
  }

  /** The computer waits while the reader is looking back through the game. */
  get computerIsToMove() {
    const { toMove, result } = this.position;
    return !result && this.computer.includes(toMove) && !this.isLookingBack;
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

  /** The ways to sow the hole that is chosen. */
  get sowings() {
    return this.position.next.filter(
      (leg) => leg.kind === "sow" && leg.from && leg.from === this.selected,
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
   * Whether a piece is the player's to try a move with, though it may have none.
   * @param {string} point
   */
  mayPickUp(point) {
    const { stem, next } = this.position;
    if (next.some((leg) => leg.from === point)) return true;
    return stem !== null && next.some((leg) => leg.from) && this.#holdsOwn(point);
  }

  /**
   * Unlike choosing, this never puts a piece down, nor moves another onto it.
   * @param {string} point
   */
  pickUp(point) {
    if (this.computerIsToMove || !this.mayPickUp(point)) return false;
    this.selected = point;
    this.rivals = [];
    return true;
  }

  /**
   * Moves a piece that was dragged, or asks the server why it cannot go there.
   * @param {string} from
   * @param {string} to
   */
  async drop(from, to) {
    if (!this.pickUp(from)) return;
    const legs = this.position.next.filter((leg) => leg.from === from && leg.to === to);
    await (legs.length ? this.#makeOneOf(legs) : this.#tryMove(to));
  }

  /**
   * Does what choosing this point means just now. A move that looks illegal is still put to the
   * server, whose refusal names the rule.
   * @param {string} point
   */
  async choose(point) {
    const { partial, stem, pieces, next, result, mayEnd, chance, status } = this.position;
    const offered = this.targets.filter((leg) => leg.to === point);
    // A piece that may be lifted off may also be captured, which is what a chosen piece is for.
    const legs = offered.some((leg) => leg.from) ? offered.filter((leg) => leg.from) : offered;
    const midMove = stem === null;
    const taking = this.rivals.filter((leg) => leg.victims.includes(point));
    this.rivals = [];
    if (result || this.computerIsToMove) return;
    if (chance) throw new Refusal(`A throw comes first. ${status}`);
    if (next.some((leg) => leg.kind === "sow")) await this.#chooseHole(point);
    else if (taking.length) await this.#makeOneOf(taking);
    else if (legs.length) await this.#makeOneOf(legs);
    else if (partial && midMove && point === this.selected && mayEnd) await this.play(partial);
    else if (point === this.selected) this.selected = midMove ? point : null;
    else if (midMove)
      await (this.selected ? this.#tryMove(point) : this.#begin(`${partial}:${point}`));
    else if (next.every((leg) => !leg.from && leg.to)) await this.#begin(point);
    else if (this.#holdsOwn(point)) this.selected = point;
    else if (this.selected) await this.#tryMove(point);
    else if (pieces.some((pile) => pile.point === point))
      throw new Refusal(`That piece is the other side's. ${status}`);
  }

  /**
   * The first choice of a hole shows where its last seed falls, and the second sows it. A hole that
   * can be lifted is always a first choice, so that looking from one to the next plays nothing.
   * @param {string} point
   */
  async #chooseHole(point) {
    const liftable = this.position.next.some((leg) => leg.from === point);
    const legs = this.sowings.filter((leg) => leg.from === point || leg.to === point);
    if (liftable && point !== this.selected) this.selected = point;
    else if (legs.length) await this.#makeOneOf(legs);
    else if (!this.position.trays.some((tray) => tray.point === point)) await this.play(point);
  }

  /** @param {Leg[]} legs Several are left for the player to choose between. */
  async #makeOneOf(legs) {
    if (legs.length > 1) this.rivals = legs;
    else if (legs[0]) await this.make(legs[0]);
  }

  /** @param {string} to Where the chosen piece has no leg to. */
  #tryMove(to) {
    const { partial, stem } = this.position;
    return this.#begin(`${stem === null ? partial : stem + this.selected}-${to}`);
  }

  /** @param {Leg} leg */
  make(leg) {
    return leg.ends ? this.play(leg.move) : this.#begin(leg.move);
  }

  /** @param {string} move A whole turn. Unless it is the game's next, it replaces what followed. */
  async play(move) {
    const shown = this.moves.length;
    if (move === this.line[shown]?.move) return this.forward();
    await this.#load([...this.moves, move]);
    if (this.moves[shown] !== this.line[shown]?.move) this.line = this.position.history;
  }

  /** @param {string} [real] What real lots showed. Without it, the archive throws. */
  async throwLots(real) {
    // Where no throw is due, as after a second press, the archive would answer with a move.
    if (!this.position.chance || this.computerIsToMove) return;
    await this.play(real ?? (await this.suggestion("")));
  }

  /** Puts down the piece in hand, and forgets a turn that is half made. */
  cancel() {
    return this.#load(this.moves);
  }

  /** Takes back a half-made turn, or the player's last turn with the computer's answer. */
  back() {
    return this.position.partial ? this.cancel() : this.goTo(this.lastOwn);
  }

  /** Plays the game's next turn again, with the computer's answer. */
  forward() {
    const next = this.line.findIndex(
      (played, i) => i > this.moves.length && !this.computer.includes(played.side),
    );
    return this.goTo(next < 0 ? this.line.length : next);
  }

  async restart() {
    await this.#load([]);
    this.line = [];
  }

  /** @param {number} turns How many of the game's turns to show. The rest are kept. */
  goTo(turns) {
    return this.#load(this.saved.line.slice(0, Math.max(0, turns)));
  }

  /**
   * The computer's choice of turn, or a fair throw where one is due.
   * @param {string} level
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async suggestion(level, signal) {
    const game = query(this.opening, { moves: this.moves.join(","), level });
    return (await ask(`${this.ruleset}/suggestion${game}`, signal)).move;
  }

  /** @param {string} partial */
  #begin(partial) {
    return this.#load(this.moves, partial);
  }

  /** @param {string[]} moves */
  async #load(moves, partial = "") {
    this.position = await positionAfter(this.ruleset, this.opening, moves, partial);
    this.rivals = [];
    this.#pickUpMovingPiece();
  }

  #pickUpMovingPiece() {
    const { stem, next } = this.position;
    this.selected = stem === null ? (next.find((leg) => leg.from)?.from ?? null) : null;
  }
}

/**
 * @param {string} ruleset
 * @param {string} opening
 * @param {string[]} moves
 * @param {string} partial
 * @returns {Promise<Position>}
 */
function positionAfter(ruleset, opening, moves, partial) {
  return ask(`${ruleset}/position${query(opening, { moves: moves.join(","), partial })}`);
}
