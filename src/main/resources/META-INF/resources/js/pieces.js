/** @import { Pile } from "./api.js" */

/**
 * A pile's picture, made from the blanks in the server's drawing as tags/piece.html would make it.
 * @param {SVGSVGElement} svg
 * @param {Pile} pile
 */
export function drawPile(svg, { side, height, kind, figure }) {
  const blank = svg.querySelector(`defs [data-of="${side}"]`);
  const piece = /** @type {SVGGElement} */ (blank?.cloneNode(true));
  const symbol = svg.querySelector(`defs [data-symbol="${figure?.symbol}"]`)?.getAttribute("d");
  const patterns = svg.querySelectorAll("defs .pattern");
  const seeds = patterns[Math.min(height, patterns.length - 1)]?.getAttribute("d") ?? "";
  const letter = figure ? "" : (kind?.[0]?.toUpperCase() ?? "");
  const badge = symbol && height > 1 ? String(height) : letter;
  piece.querySelector(".height")?.replaceChildren(String(height));
  piece.querySelector(".badge text")?.replaceChildren(badge);
  piece.querySelector(".seeds")?.setAttribute("d", seeds);
  piece.querySelector(".symbol")?.setAttribute("d", symbol ?? "");
  const unused = [
    height === 1 && !seeds && ".under, .height",
    symbol ? ".inlay, .height" : ".symbol",
    !badge && ".badge",
    !figure?.forfeit && ".forfeit",
  ];
  for (const part of piece.querySelectorAll(unused.filter(Boolean).join())) part.remove();
  return piece;
}

/**
 * Piles that share a point are set round it, smaller, as the server sets them.
 * @param {SVGSVGElement} svg
 * @param {Pile[]} piles
 */
export function drawPiles(svg, piles) {
  return piles.map((pile, index) => {
    const piece = drawPile(svg, pile);
    const angle = (2 * Math.PI * index) / piles.length;
    const offset = `${-15 * Math.cos(angle)} ${-15 * Math.sin(angle)}`;
    if (piles.length > 1) piece.setAttribute("transform", `translate(${offset}) scale(0.7)`);
    return piece;
  });
}

/**
 * Adds to the key each kind of piece that it does not have yet.
 * @param {Element} key
 * @param {SVGSVGElement} svg
 * @param {Pile[]} piles
 */
export function extendKey(key, svg, piles) {
  for (const pile of piles) {
    const words = pile.figure?.words;
    if (!words || [...key.children].some((item) => item.textContent?.trim() === words)) continue;
    const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    picture.setAttribute("viewBox", "-26 -26 52 52");
    picture.setAttribute("aria-hidden", "true");
    picture.append(drawPile(svg, { ...pile, height: 1 }));
    key.appendChild(document.createElement("li")).append(picture, words);
  }
  key.toggleAttribute("hidden", !key.children.length);
}
