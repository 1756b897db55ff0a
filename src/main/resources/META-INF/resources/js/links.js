import { query } from "./api.js";
import { element, field } from "./dom.js";
import { address } from "./saved.js";

/** @import { Game } from "./game.js" */

/**
 * Points every link at the position on the board. Only the link from an embedded board to its page
 * takes the whole game and the computer, which would play on from a position that is cited.
 * @param {Game} game
 * @param {Record<string, string>} settings
 */
export function showLinks(game, settings) {
  const position = query(game.opening, { moves: game.moves.join(","), flip: settings.flip ?? "" });
  const base = document.documentElement.dataset.base ?? location.origin;
  const link = `${base}/play/${game.ruleset}${position}`;
  const frame = document.createElement("iframe");
  frame.title = element("h1").textContent ?? "";
  frame.width = "900";
  frame.height = "680";
  frame.style.maxWidth = "100%";
  field("#link").value = link;
  element("#printed-link").textContent = link;
  field("#embed-code").value = frame.outerHTML.replace(
    "<iframe",
    `<iframe src="${base}/embed/${game.ruleset}${position.replaceAll("&", "&amp;")}"`,
  );
  element("#download").setAttribute("href", `/play/${game.ruleset}/board.svg${position}`);
  document.querySelector("#cite")?.setAttribute("href", `/play/${game.ruleset}/cite${position}`);
  document
    .querySelector("#gather")
    ?.setAttribute(
      "href",
      `/dossier?${new URLSearchParams({ item: `/play/${game.ruleset}${position}` })}`,
    );
  // In Base64, as UnApiIds explains.
  const cited = btoa(position.slice(1))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  document
    .querySelector("#cite + .unapi-id")
    ?.setAttribute("title", `/api/v1/rulesets/${game.ruleset}/citation~${cited}`);
  document
    .querySelector("#whole-page")
    ?.setAttribute("href", `${base}/play/${game.ruleset}${address(game.saved, settings)}`);
  element("#copied").replaceChildren();
}

export async function copyLink() {
  const link = field("#link");
  try {
    await navigator.clipboard.writeText(link.value);
    element("#copied").textContent = "Link copied.";
  } catch {
    // Browsers keep the clipboard from plain HTTP pages and from frames.
    element("#more").setAttribute("open", "");
    link.focus();
    if (link instanceof HTMLInputElement) link.select();
    element("#copied").textContent = "The link is selected below, ready to copy.";
  }
}
