import { Drag } from "./drag.js";
import { captionOf, place } from "./frame.js";
import { Motion } from "./motion.js";
import { drawPile, drawPiles, extendKey } from "./pieces.js";
import { Sowing } from "./sowing.js";

/** @import { Pile, Position } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Actions What the player can ask of a game, by way of its board.
 * @property {(point: string) => void} choose
 * @property {(point: string) => void} pickUp
 * @property {(from: string, to: string) => void} drop
 * @property {() => void} cancel
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const OFFERS = { take: "can be taken", sow: "the last seed falls here" };

/**
 * A hole that a side has claimed shows so even while it is empty.
 * @param {Pile} pile
 */
const shows = (pile) => Boolean(pile.height || pile.kind);

/** Makes the server's drawing of a board answer to pointer and keyboard, and shows a game on it. */
export class Board {
  /** @type {Position | undefined} */
  #shown;

  /**
   * @param {SVGSVGElement} svg
   * @param {Actions} actions
   */
  constructor(svg, actions) {
    this.points = /** @type {SVGGElement[]} */ ([...svg.querySelectorAll(".point")]);
    this.svg = svg;
    this.named = new Map(this.points.map((point) => [point.dataset.point ?? "", point]));
    this.key = svg.parentElement?.parentElement?.querySelector(".figures");
    const bar = svg.parentElement?.parentElement?.querySelector(".lap");
    if (bar instanceof HTMLElement) {
      const holes = { fill: this.#fill.bind(this), light: this.#light.bind(this) };
      this.sowing = new Sowing(bar, holes, () => this.focus());
    } else {
      this.motion = new Motion(svg, this.named);
      this.drag = new Drag(svg, this.points, {
        lift: (name) => {
          this.motion?.finish();
          actions.pickUp(name);
          return this.#topPiece(name);
        },
        drop: actions.drop,
      });
    }
    svg.setAttribute("role", "group");
    svg.setAttribute("aria-label", "Board");
    for (const point of this.points) {
      const name = point.dataset.point ?? "";
      point.setAttribute("role", "button");
      point.addEventListener("focus", () => this.#makeTabStop(point));
      point.addEventListener("click", () => actions.choose(name));
      point.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        if (arrow) this.#neighbour(point, arrow)?.focus();
        else if (event.key === "Enter" || event.key === " ") actions.choose(name);
        else if (event.key === "Escape") {
          this.drag?.putBack();
          actions.cancel();
        } else return;
        event.preventDefault();
      });
    }
  }

  /** @param {Game} game */
  show(game) {
    const { pieces, trays, next, history, toMove, transfers } = game.position;
    const targets = game.targets;
    const changed = game.position !== this.#shown;
    const draggable = Boolean(this.drag) && !game.computerIsToMove;
    this.sowing?.skip();
    if (changed) this.motion?.finish();
    for (const route of this.svg.querySelectorAll(".route")) {
      route.classList.toggle("waits", !route.getAttribute("data-sides")?.includes(String(toMove)));
    }
    for (const point of this.points) {
      const name = point.dataset.point ?? "";
      const piles = [...pieces, ...trays].filter((each) => each.point === name && shows(each));
      const arriving = targets.filter((leg) => leg.to === name);
      const target = arriving.find((leg) => leg.from) ?? arriving[0];
      const hauls = arriving
        .filter((leg) => leg.kind !== "take" && leg.victims.length)
        .map((leg) => leg.victims.join(" and "));
      const legs = next.filter((leg) => leg.from === name);
      const movable =
        name !== game.selected && legs.some((leg) => !game.selected || leg.kind === "sow");
      const emptied = transfers.some(({ kind, from }) => kind === "take" && from === name);
      if (changed) this.#fill(name, piles);
      point.classList.toggle("own", draggable && game.mayPickUp(name));
      point.classList.toggle("free", draggable && legs.length > 0);
      point.classList.toggle("emptied", emptied);
      point.classList.toggle("moved", history.at(-1)?.points.includes(name) ?? false);
      point.classList.toggle("movable", movable);
      point.classList.toggle("selected", name === game.selected);
      point.classList.toggle("target", Boolean(target));
      point.classList.toggle(
        "capturing",
        arriving.some((leg) => leg.victims.length),
      );
      const number = point.querySelector(".number")?.textContent;
      const label = [
        captionOf(point) ?? name,
        number && `numbered ${number}`,
        piles.map((each) => each.text).join(" and ") || "empty",
        point.dataset.meaning,
        name === game.selected && "selected",
        movable && "can move",
        target && (OFFERS[target.kind] ?? "legal move"),
        hauls.length && `captures ${[...new Set(hauls)].join(", or ")}`,
      ];
      point.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
    if (!this.points.some((point) => point === document.activeElement)) {
      this.#makeTabStop(this.#likeliest());
    }
    if (changed && this.key) extendKey(this.key, this.svg, pieces);
    this.sowing?.show(this.#shown, game.position);
    if (changed && this.#shown)
      this.motion?.show(this.#shown, game.position, this.drag?.dropped ?? null);
    // A dropped piece stays where it is while the player says which way it captures.
    if (!game.rivals.length) this.drag?.settle();
    this.#shown = game.position;
  }

  /**
   * @param {string} name
   * @param {Pile[]} all
   */
  #fill(name, all) {
    const point = this.named.get(name);
    const piles = all.filter(shows);
    if (!point) return;
    point.dataset.side = String(piles[0]?.side ?? 0);
    point.dataset.height = String(piles[0]?.height ?? 0);
    point.querySelector(".pieces")?.replaceChildren(...drawPiles(this.svg, piles));
  }

  /**
   * @param {string | null} name The hole that a sowing has reached, or null once it is over.
   * @param {string} [kind] What happens there.
   */
  #light(name, kind) {
    this.svg.classList.toggle("sowing", name !== null);
    for (const point of this.points)
      point.dataset.happening = point.dataset.point === name ? kind : "";
  }

  /**
   * One piece of the side to move, for the pointer to carry.
   * @param {string} name
   */
  #topPiece(name) {
    const { pieces = [], trays = [], toMove } = this.#shown ?? {};
    const piles = [...pieces, ...trays].filter((pile) => pile.point === name && pile.height);
    const pile = piles.find(({ side }) => side === toMove) ?? piles[0];
    return pile ? drawPile(this.svg, { ...pile, height: 1 }) : null;
  }

  /** Puts the keyboard on the point that the player most likely wants. */
  focus() {
    this.#likeliest()?.focus({ preventScroll: true });
  }

  #likeliest() {
    return (
      this.points.find((point) => point.matches(".selected")) ??
      this.points.find((point) => point.matches(".movable, .target")) ??
      this.points[0]
    );
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {SVGGElement | undefined} stop
   */
  #makeTabStop(stop) {
    for (const point of this.points) point.tabIndex = point === stop ? 0 : -1;
  }

  /**
   * Left and right go along a row, and up and down to the next row, so no point is out of reach.
   * @param {SVGGElement} from
   * @param {[number, number]} arrow
   */
  #neighbour(from, [across, down]) {
    const here = place(from);
    const ahead = this.points
      .map((point) => ({ point, dx: place(point).x - here.x, dy: place(point).y - here.y }))
      .filter(({ dx, dy }) => dx * across + dy * down > 0);
    if (this.sowing) {
      // A store lies between the rows, so it is reached from their ends, and from nowhere else.
      const isStore = (/** @type {Element} */ point) => point.querySelector(".owner") !== null;
      const [one, other] = this.points.filter(isStore).map(place);
      const lengthwise = Boolean(across) === (one?.y === other?.y);
      return ahead
        .filter(({ point, dx, dy }) => {
          const aside = across ? dy : dx;
          return isStore(point) || isStore(from) ? lengthwise : aside === 0;
        })
        .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))
        .sort((a, b) => Number(isStore(a.point)) - Number(isStore(b.point)))[0]?.point;
    }
    return ahead
      .filter(({ dy }) => !across || dy === 0)
      .sort((a, b) => Math.abs(a.dy) - Math.abs(b.dy) || Math.abs(a.dx) - Math.abs(b.dx))[0]?.point;
  }
}
