import { bounds, distance, place, pointsOf, xy } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */

const LEAST = { across: 12, up: 9 };
const MARGIN = 2;
const REACH = 0.45;

/** Draws a sketch on a sheet of dots that grows with it. */
export class Sheet {
  /** Left, bottom, right and top. @type {[number, number, number, number]} */
  box = [0, 0, LEAST.across, LEAST.up];

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
  }

  /** Centres the sheet on a sketch. @param {Sketch} sketch */
  fit(sketch) {
    const points = pointsOf(sketch);
    const [left, bottom, right, top] = points.length ? bounds(points) : [0, 0, 0, 0];
    const across = Math.max(MARGIN, (LEAST.across - right + left) / 2);
    const up = Math.max(MARGIN, (LEAST.up - top + bottom) / 2);
    this.box = [
      Math.floor(left - across),
      Math.floor(bottom - up),
      Math.floor(right + across),
      Math.floor(top + up),
    ];
  }

  /** Makes room beyond whatever touches an edge. @param {string[]} points */
  widen(points) {
    const [left, bottom, right, top] = points.length
      ? bounds(points)
      : [Infinity, Infinity, -Infinity, -Infinity];
    this.box = [
      Math.min(this.box[0], Math.floor(left) - 1),
      Math.min(this.box[1], Math.floor(bottom) - 1),
      Math.max(this.box[2], Math.ceil(right) + 1),
      Math.max(this.box[3], Math.ceil(top) + 1),
    ];
  }

  /** The sketch's point or the dot that a pointer is on. @param {PointerEvent} event @param {Sketch} sketch */
  under(event, sketch) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    const [left, bottom, right, top] = this.box;
    return nearest(Math.max(left, Math.min(right, x)), Math.max(bottom, Math.min(top, -y)), sketch);
  }

  /** @param {Sketch} sketch @param {string} cursor @param {string | null} from */
  show(sketch, cursor, from) {
    const [left, bottom, right, top] = this.box;
    this.svg.setAttribute(
      "viewBox",
      `${left - 0.6} ${-top - 0.6} ${right - left + 1.2} ${top - bottom + 1.2}`,
    );
    // A board that was typed may be vast, and its dots would only be a blur.
    const dots = [];
    for (let x = left; x <= right && right - left < 100 && top - bottom < 100; x++)
      for (let y = bottom; y <= top; y++) dots.push(`M${x - 0.06},${-y - 0.06}h.12v.12h-.12z`);
    const [x1, y1, x2, y2] = bounds([from ?? cursor, cursor]);
    this.svg.replaceChildren(
      made("path", "guide", { d: dots.join("") }),
      made("path", "ink", { d: [...sketch.strokes, ...sketch.curves].map(path).join("") }),
      ...(sketch.kind === "lines"
        ? pointsOf(sketch).map((point) => disc(point, "ink", 0.08))
        : sketch.places.map((each) =>
            sketch.kind === "holes"
              ? disc(each, "ink", 0.33)
              : made("rect", "ink", {
                  x: xy(each)[0] - 0.5,
                  y: -xy(each)[1] - 0.5,
                  width: 1,
                  height: 1,
                }),
          )),
      ...(from === null
        ? []
        : [
            disc(from, "pending", 0.25),
            sketch.kind === "lines"
              ? made("path", "pending", { d: path([from, cursor]) })
              : made("rect", "pending", {
                  x: x1 - 0.5,
                  y: -y2 - 0.5,
                  width: x2 - x1 + 1,
                  height: y2 - y1 + 1,
                }),
          ]),
      disc(cursor, "cursor", 0.42),
    );
  }
}

/** @param {number} x @param {number} y @param {Sketch} sketch */
export function nearest(x, y, sketch) {
  const here = place(x, y);
  const [held] = pointsOf(sketch).sort((one, other) => distance(here, one) - distance(here, other));
  return held && distance(here, held) < REACH ? held : place(Math.round(x), Math.round(y));
}

/** @param {string[]} points */
function path(points) {
  return `M${points.map((point) => `${xy(point)[0]},${-xy(point)[1]}`).join("L")}`;
}

/** @param {string} at @param {string} kind @param {number} r */
function disc(at, kind, r) {
  return made("circle", kind, { cx: xy(at)[0], cy: -xy(at)[1], r });
}

/** @param {string} tag @param {string} kind @param {Record<string, string | number>} attributes */
function made(tag, kind, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: kind, ...attributes }))
    shape.setAttribute(name, String(value));
  return shape;
}
