import { element, field } from "./dom.js";
import { nearest, Sheet } from "./sheet.js";
import { blank, blocks, drawn, fromBoard, pointsOf, rubbedOut, xy } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */

const PAUSE_MS = 500;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const pad = element("#pad");
const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg#sheet"));
const sheet = new Sheet(svg);

/** @type {Sketch[]} */
const earlier = [];
let sketch = pad.dataset.geometry ? fromBoard(JSON.parse(pad.dataset.geometry)) : blank("lines");
let cursor = pointsOf(sketch)[0] ?? "0 0";

/** Where a stroke has been begun. @type {string | null} */
let from = null;
let timer = 0;

function show() {
  /** @type {HTMLInputElement} */ (element(`#kinds [value=${sketch.kind}]`)).checked = true;
  sheet.show(sketch, cursor, from);
}

/** @param {string} text */
function say(text) {
  element("#drawn").textContent = text;
}

/** @param {Sketch} next */
function change(next) {
  earlier.push(sketch);
  take(next);
}

/** @param {Sketch} next */
function take(next) {
  sketch = next;
  from = null;
  sheet.widen(pointsOf(sketch));
  show();
  say(
    `${sketch.kind === "lines" ? sketch.strokes.length : sketch.places.length} ${sketch.kind} drawn.`,
  );
  const like = blocks(sketch);
  field("#like").value = like;
  clearTimeout(timer);
  timer = setTimeout(
    () => find(like).catch(() => say("The archive did not answer. Draw on to ask again.")),
    PAUSE_MS,
  );
}

/** @param {string} like */
async function find(like) {
  const address = like ? `/boards?${new URLSearchParams({ like })}` : "/boards";
  history.replaceState(null, "", address);
  element("#matches").ariaBusy = "true";
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if (like !== field("#like").value) return;
  element("#matches").replaceWith(element("#matches", page));
  element("#drawn").append(
    " ",
    document.querySelector("#summary, #matches .trouble")?.textContent?.split("\n")[0] ?? "",
  );
}

/** Ends the stroke that has been begun. Twice at one place, a line is let go. */
function finish() {
  if (from === null) return;
  if (sketch.kind !== "lines" || from !== cursor) change(drawn(sketch, from, cursor));
  from = null;
}

/** Whether the press that is under way began the stroke. */
let beginning = false;

svg.addEventListener("pointerdown", (event) => {
  svg.setPointerCapture(event.pointerId);
  cursor = sheet.under(event, sketch);
  beginning = from === null;
  from ??= cursor;
  show();
});
svg.addEventListener("pointermove", (event) => {
  const under = from === null ? cursor : sheet.under(event, sketch);
  if (under === cursor) return;
  cursor = under;
  show();
});
svg.addEventListener("pointerup", (event) => {
  cursor = sheet.under(event, sketch);
  if (sketch.kind !== "lines" || !beginning || from !== cursor) finish();
  show();
});
svg.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (arrow) {
    cursor = nearest(
      Math.round(xy(cursor)[0]) + arrow[0],
      Math.round(xy(cursor)[1]) + arrow[1],
      sketch,
    );
    sheet.widen([cursor]);
    say(`At ${xy(cursor).join(", ")}${pointsOf(sketch).includes(cursor) ? ", drawn" : ""}.`);
  } else if (event.key === " " || event.key === "Enter") {
    const begun = from !== null;
    from ??= cursor;
    if (begun || sketch.kind !== "lines") finish();
    else say("Move to the line's other end, and press Space.");
  } else if (event.key === "Delete" || event.key === "Backspace") change(rubbedOut(sketch, cursor));
  else if (event.key === "Escape") from = null;
  else return;
  event.preventDefault();
  show();
});
element("#kinds").addEventListener("change", () => {
  const kind = field("#kinds :checked").value;
  // Squares and holes stand for each other, where they lie on the dots.
  const kept = kind !== "lines" && sketch.places.flatMap(xy).every(Number.isInteger);
  change({ ...blank(kind), places: kept ? sketch.places : [] });
});
element("#undo").addEventListener("click", () => take(earlier.pop() ?? sketch));
element("#clear").addEventListener("click", () => change(blank(sketch.kind)));
pad.hidden = false;
sheet.fit(sketch);
show();
