/** How wide a point is in the drawing's own units. */
const POINT = 60;

/** In pixels: a point that a finger hits surely, one that will do, and the least that WCAG allows. */
const ROOMY = 44;
const FAIR = 40;
const CRAMPED = 24;

const SMALLEST_TEXT = 11;

/** The right margin holds no labels, so a board whose points would be tight gives up most of it. */
const SPARE_MARGIN = 24;
const TIGHT = 36;

/** Lays a drawn board into the room that it has: flipped, turned on its side, or enlarged. */
export class Frame {
  #flipped = false;

  /** @type {boolean | null} Null until the reader chooses. */
  #zoomed = null;

  /**
   * @param {HTMLElement} frame Its style gives the room.
   * @param {AbortSignal} [signal] Ends its watch on the window.
   */
  constructor(frame, signal) {
    this.frame = frame;
    this.svg = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
    this.zoom = /** @type {HTMLElement} */ (frame.parentElement?.querySelector(".zoom"));
    const { width, height } = this.svg.viewBox.baseVal;
    this.size = { width, height };
    const points = /** @type {SVGGElement[]} */ ([...this.svg.querySelectorAll(".point")]);
    this.points = points.map((point) => ({ point, ...place(point) }));
    this.labels = [...this.svg.querySelectorAll(".labels text")].map((label) => ({
      label,
      x: Number(label.getAttribute("x")),
      y: Number(label.getAttribute("y")),
    }));
    this.#widenTargets();
    frame.classList.toggle("long", width > 2.2 * height);
    this.zoom.addEventListener("click", () => {
      this.#zoomed = this.zoom.ariaPressed !== "true";
      this.#lay();
      this.#centre();
    });
    window.addEventListener("resize", () => this.#lay(), signal && { signal });
    this.#lay();
    this.#centre();
  }

  /** Turns the board half round. Letters and numbers stay upright, and on their own edges. */
  flip() {
    this.#flipped = !this.#flipped;
    this.#lay();
  }

  /** A point answers to a tap as far out as its neighbours allow. */
  #widenTargets() {
    for (const { point, x, y } of this.points) {
      const others = this.points.filter((other) => other.point !== point);
      const nearest = Math.min(...others.map((other) => Math.hypot(other.x - x, other.y - y)));
      const radius = Math.min(nearest / 2, 0.85 * POINT);
      point.querySelector("circle.ground")?.setAttribute("r", String(radius));
    }
  }

  #lay() {
    const { width, height } = this.size;
    const across = this.frame.offsetWidth;
    const down = Number.parseFloat(getComputedStyle(this.frame).maxHeight);
    const plain = this.labels.length > 0 && !this.svg.querySelector(".caption, .pattern");
    const trim = plain && (across / width) * POINT < TIGHT ? SPARE_MARGIN : 0;
    const upright = Math.min(across / (width - trim), down / height);
    const sideways = Math.min(across / (height - trim), down / width);
    // A race has trays, whose captions would not fit at the sides, and a button for each move.
    const race = this.svg.querySelector(".caption") !== null;
    const turned = !race && upright * POINT < FAIR && sideways > 1.15 * upright;
    const fitting = turned ? sideways : upright;
    this.zoom.hidden = fitting * POINT >= FAIR;
    const zoomed = !this.zoom.hidden && (this.#zoomed ?? (!race && fitting * POINT < CRAMPED));
    const scale = zoomed ? ROOMY / POINT : fitting;
    this.zoom.ariaPressed = String(zoomed);
    this.frame.classList.toggle("zoomed", zoomed);
    this.svg.style.width = zoomed ? `${scale * ((turned ? height : width) - trim)}px` : "";
    this.svg.style.setProperty("--legible", `${Math.min(SMALLEST_TEXT / scale, trim ? 23 : 28)}px`);
    this.#draw(turned, trim);
  }

  /**
   * @param {boolean} turned
   * @param {number} trim
   */
  #draw(turned, trim) {
    const { width, height } = this.size;
    const [wide, high] = turned ? [height - trim, width] : [width - trim, height];
    const quarter = new DOMMatrix(turned ? [0, 1, -1, 0, height, 0] : undefined);
    const whole = this.#flipped ? quarter.translate(width, height).scale(-1) : quarter;
    this.svg.setAttribute("viewBox", `0 0 ${wide} ${high}`);
    this.svg.setAttribute("width", String(wide));
    this.svg.setAttribute("height", String(high));
    this.svg.querySelector(".lines")?.setAttribute("transform", String(whole));
    for (const { point, ...drawn } of this.points) {
      const { x, y } = whole.transformPoint(drawn);
      point.setAttribute("transform", `translate(${x} ${y})`);
    }
    for (const { label, ...drawn } of this.labels) {
      const mirrored = /\d/.test(label.textContent ?? "")
        ? { x: drawn.x, y: height - drawn.y }
        : { x: width - drawn.x, y: drawn.y };
      const { x, y } = quarter.transformPoint(this.#flipped ? mirrored : drawn);
      label.setAttribute("x", String(x));
      label.setAttribute("y", String(y));
    }
  }

  #centre() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
    this.frame.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  }
}

/** @param {SVGGElement} point */
export function place(point) {
  const { e, f } = point.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}

/**
 * What a tray or a store is called. A point of the board has no caption.
 * @param {Element | null} point
 */
export function captionOf(point) {
  const owner = point?.querySelector(".owner")?.textContent;
  return owner ? `${owner}’s store` : point?.querySelector(".caption")?.textContent;
}
