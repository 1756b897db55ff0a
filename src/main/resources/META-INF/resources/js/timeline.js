/** A shorter movement is a click on a column. */
const LEAST_DRAG = 6;

/** @param {number} year */
function label(year) {
  return year < 0 ? `${-year} BCE` : String(year);
}

/**
 * Lets a drag across a timeline choose its years.
 * @param {SVGSVGElement} chart
 */
function makeDraggable(chart) {
  const number = (/** @type {string} */ name) => Number(chart.dataset[name]);
  const band = document.createElementNS(chart.namespaceURI, "rect");
  const caption = document.createElementNS(chart.namespaceURI, "text");
  band.setAttribute("class", "band");
  band.setAttribute("height", "100%");
  caption.setAttribute("class", "band-years");
  caption.setAttribute("y", "14");

  /** @type {number | null} */
  let start = null;

  /** @param {PointerEvent} event */
  const across = (event) => {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      chart.getScreenCTM()?.inverse(),
    );
    return Math.max(number("left"), Math.min(number("left") + number("length"), x));
  };

  /** @param {number} x */
  const yearAt = (x) => {
    const years = number("end") - number("first");
    const passed = Math.floor(((x - number("left")) / number("length")) * years);
    // There is no year 0.
    return number("first") + Math.min(years - 1, passed) || 1;
  };

  const cancel = () => {
    start = null;
    band.remove();
    caption.remove();
  };

  chart.addEventListener("pointerdown", (event) => {
    start = event.button === 0 ? across(event) : null;
  });
  chart.addEventListener("pointermove", (event) => {
    if (start === null || event.buttons === 0) return;
    const left = Math.min(start, across(event));
    const right = Math.max(start, across(event));
    if (right - left < LEAST_DRAG && !band.isConnected) return;
    chart.setPointerCapture(event.pointerId);
    band.setAttribute("x", String(left));
    band.setAttribute("width", String(right - left));
    caption.setAttribute("x", String(number("left") + number("length") / 2));
    caption.textContent = `${label(yearAt(left))} to ${label(yearAt(right))}`;
    chart.append(band, caption);
  });
  chart.addEventListener("pointerup", (event) => {
    if (start !== null && band.isConnected) {
      const address = new URL(String(chart.dataset.link), location.href);
      address.searchParams.set("from", String(yearAt(Math.min(start, across(event)))));
      address.searchParams.set("to", String(yearAt(Math.max(start, across(event)))));
      location.assign(address);
    }
    cancel();
  });
  chart.addEventListener("pointercancel", cancel);
  chart.addEventListener("dragstart", (event) => event.preventDefault());
}

for (const chart of document.querySelectorAll(".timeline svg")) {
  makeDraggable(/** @type {SVGSVGElement} */ (chart));
}
for (const hint of document.querySelectorAll(".when-dragging")) hint.removeAttribute("hidden");
