/**
 * A sketch, which is never changed but replaced. A place is written "x y", with y growing upwards.
 * @typedef {object} Sketch
 * @property {string} kind "lines", "squares" or "holes"
 * @property {string[]} places The squares or holes.
 * @property {[string, string][]} strokes Straight, each between two neighbouring points.
 * @property {string[][]} curves
 */

/** @typedef {{style: string, step: number, points: {x: number, y: number}[], lines: {points: number[], curved: boolean}[]}} Geometry */

const NEAR = 0.01;

/** @param {number} x @param {number} y */
export const place = (x, y) => `${Number(x.toFixed(3))} ${Number(y.toFixed(3))}`;

/** @param {string} written */
export const xy = (written) => /** @type {[number, number]} */ (written.split(" ").map(Number));

/** @param {string} kind @returns {Sketch} */
export const blank = (kind) => ({ kind, places: [], strokes: [], curves: [] });

/** @param {Geometry} board @returns {Sketch} */
export function fromBoard({ style, step, points, lines }) {
  // Whole numbers stay on the sheet's dots. Any other board is scaled to suit them.
  const onDots = points.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
  const scale = onDots && (step < 2 || style === "lines") ? 1 : 1 / step;
  const places = points.map(({ x, y }) => place(x * scale, y * scale));
  if (style !== "lines") return { ...blank(style === "squares" ? style : "holes"), places };
  const paths = (/** @type {boolean} */ curved) =>
    lines
      .filter((line) => line.curved === curved)
      .map((line) => line.points.map((at) => String(places[at])));
  return { ...blank("lines"), strokes: paths(false).flatMap(pairs), curves: paths(true) };
}

/** @param {Sketch} sketch */
export function pointsOf(sketch) {
  return [...new Set([...sketch.places, ...sketch.strokes.flat(), ...sketch.curves.flat()])];
}

/**
 * Draws from one place to another, or rubs out what is all there already.
 * @param {Sketch} sketch @param {string} from @param {string} to @returns {Sketch}
 */
export function drawn(sketch, from, to) {
  if (sketch.kind !== "lines") {
    const all = from === to ? [from] : rectangle(from, to);
    const rubbing = all.every((each) => sketch.places.includes(each));
    return {
      ...sketch,
      places: rubbing
        ? sketch.places.filter((each) => !all.includes(each))
        : [...new Set([...sketch.places, ...all])],
    };
  }
  const points = [...new Set([...pointsOf(sketch), from, to])];
  const split = (/** @type {[string, string]} */ ends) => pairs(along(points, ...ends));
  const held = new Map(sketch.strokes.flatMap(split).map((stroke) => [keyOf(stroke), stroke]));
  const added = split([from, to]);
  const rubbing = added.every((stroke) => held.has(keyOf(stroke)));
  for (const stroke of added) {
    if (rubbing) held.delete(keyOf(stroke));
    else held.set(keyOf(stroke), stroke);
  }
  return { ...sketch, strokes: [...held.values()] };
}

/** Without a place, and whatever ends there. @param {Sketch} sketch @param {string} gone @returns {Sketch} */
export function rubbedOut(sketch, gone) {
  return {
    ...sketch,
    places: sketch.places.filter((each) => each !== gone),
    strokes: sketch.strokes.filter((stroke) => !stroke.includes(gone)),
    curves: sketch.curves.filter((curve) => !curve.includes(gone)),
  };
}

/** As a ruleset's building blocks. Empty where there is too little to compare. @param {Sketch} sketch */
export function blocks(sketch) {
  const points = pointsOf(sketch);
  if (points.length < 2) return "";
  const [left, bottom] = bounds(points);
  const names = new Map(
    points.map((point, index) => {
      const [x, y] = xy(point);
      const [column, row] =
        sketch.kind === "squares" ? [x - left, y - bottom] : [Math.floor(index / 99), index % 99];
      return [point, `${String.fromCharCode(97 + column)}${row + 1}`];
    }),
  );
  if (sketch.kind === "squares") return `[{squares: {at: ${[...names.values()].join(" ")}}}]`;
  const list = (/** @type {string} */ block, /** @type {string[][]} */ paths) =>
    paths.length
      ? `, {${block}: [${paths.map((path) => path.map((point) => names.get(point)).join(" ")).join(", ")}]}`
      : "";
  const placed = points.map((point) => `${names.get(point)}: [${xy(point).join(", ")}]`).join(", ");
  const holes = sketch.places.map((hole) => [hole]);
  return `[{points: {${placed}}}${list("holes", holes)}${list("lines", sketch.strokes)}${list("curves", sketch.curves)}]`;
}

/** Left, bottom, right and top. @param {string[]} points @returns {[number, number, number, number]} */
export function bounds(points) {
  const xs = points.map((point) => xy(point)[0]);
  const ys = points.map((point) => xy(point)[1]);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** @param {string} one @param {string} other */
export function distance(one, other) {
  return Math.hypot(xy(one)[0] - xy(other)[0], xy(one)[1] - xy(other)[1]);
}

/** @param {string} from @param {string} to */
function rectangle(from, to) {
  const [left, bottom, right, top] = bounds([from, to]);
  const all = [];
  for (let y = Math.round(bottom); y <= top; y++)
    for (let x = Math.round(left); x <= right; x++) all.push(place(x, y));
  return all;
}

/** The points on a stroke, in order. @param {string[]} points @param {string} from @param {string} to */
function along(points, from, to) {
  return points
    .filter(
      (point) => distance(from, point) + distance(point, to) < distance(from, to) + NEAR * NEAR,
    )
    .sort((one, other) => distance(from, one) - distance(from, other));
}

/** @param {string[]} path */
function pairs(path) {
  return path
    .slice(1)
    .map((point, index) => /** @type {[string, string]} */ ([path[index], point]));
}

/** @param {string[]} stroke */
function keyOf(stroke) {
  return [...stroke].sort().join();
}
