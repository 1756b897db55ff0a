import { button } from "./dom.js";

const STEP = 1.5;

/** @param {HTMLElement} pane */
function makeZoomable(pane) {
  const image = /** @type {HTMLImageElement} */ (pane.firstElementChild);
  let zoom = 1;

  /** Keeps the point at `x`, `y` of the pane where it is. */
  const zoomBy = (
    /** @type {number} */ factor,
    x = pane.clientWidth / 2,
    y = pane.clientHeight / 2,
  ) => {
    const before = zoom;
    zoom = Math.max(
      1,
      Math.min(zoom * factor, Math.max(4, (2 * image.naturalWidth) / pane.clientWidth)),
    );
    const left = ((pane.scrollLeft + x) * zoom) / before - x;
    const top = ((pane.scrollTop + y) * zoom) / before - y;
    image.style.width = `${100 * zoom}%`;
    pane.scrollTo(left, top);
  };
  const zoomAt = (/** @type {MouseEvent} */ event, /** @type {number} */ factor) => {
    const edges = pane.getBoundingClientRect();
    event.preventDefault();
    zoomBy(factor, event.clientX - edges.left, event.clientY - edges.top);
  };

  const controls = document.createElement("p");
  controls.className = "zoom";
  controls.append(
    button("Zoom in", () => zoomBy(STEP)),
    button("Zoom out", () => zoomBy(1 / STEP)),
    button("Fit", () => zoomBy(0)),
  );
  pane.before(controls);
  pane.addEventListener("dblclick", (event) => zoomAt(event, 2));
  pane.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) zoomAt(event, Math.exp(-event.deltaY / 200));
    },
    { passive: false },
  );
  pane.addEventListener("keydown", (event) => {
    if (event.key === "+" || event.key === "=") zoomBy(STEP);
    if (event.key === "-") zoomBy(1 / STEP);
  });
  pane.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1)
      pane.scrollBy(-event.movementX, -event.movementY);
  });
}

/** @param {string} hash */
function show(hash) {
  for (const link of document.querySelectorAll(".thumbnails a")) {
    const target = String(link.getAttribute("href"));
    link.ariaCurrent = target === hash ? "true" : null;
    document.querySelector(target)?.toggleAttribute("hidden", target !== hash);
  }
}

for (const pane of document.querySelectorAll(".pane"))
  makeZoomable(/** @type {HTMLElement} */ (pane));
for (const link of document.querySelectorAll(".thumbnails a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    show(String(link.getAttribute("href")));
  });
}
show(
  /^#scan-\d+$/.test(location.hash) && document.querySelector(location.hash)
    ? location.hash
    : "#scan-1",
);
