import { query, Refusal } from "./api.js";
import { Board } from "./board.js";
import { button, element, enable } from "./dom.js";
import { Game } from "./game.js";
import { prompt } from "./prompt.js";

const viewer = element(".viewer");
const { ruleset = "", opening = "", moves = "", partial = "" } = viewer.dataset;
const game = await Game.open(ruleset, opening, moves, partial).catch((error) => {
  object(error);
  throw error;
});
const board = new Board(/** @type {SVGSVGElement} */ (viewer.querySelector("svg")), {
  choose: (point) => act(() => game.choose(point)),
  cancel: () => act(() => game.cancel()),
});
let queue = Promise.resolve();
let waiting = 0;

/**
 * Runs actions one after another, so that a quick second click sees the result of the first.
 * @param {() => Promise<void> | void} action
 */
function act(action) {
  waiting++;
  viewer.classList.add("busy");
  queue = queue.then(async () => {
    const before = game.moves.join();
    element("#objection").replaceChildren();
    try {
      await action();
    } catch (error) {
      object(error);
    }
    show();
    announce(before !== game.moves.join());
    viewer.classList.toggle("busy", --waiting > 0);
  });
}

/** @param {unknown} error */
function object(error) {
  element("#objection").replaceChildren(error instanceof Error ? error.message : String(error));
  if (error instanceof Refusal && error.clause) {
    const link = document.createElement("a");
    link.href = `#clause-${error.clause.number}`;
    link.textContent = `The rule (${error.clause.basis}): ${error.clause.text}`;
    element("#objection").append(" ", link);
  }
}

function show() {
  const { status, result, tallies, history, partial } = game.position;
  board.show(game);
  viewer.classList.toggle("over", Boolean(result));
  element("#status").textContent = status;
  element("#prompt").textContent = prompt(game);
  element("#last-turn").textContent = history.at(-1)?.text ?? "";
  element(".tallies .side-1").textContent = tallies[0] ?? "";
  element(".tallies .side-2").textContent = tallies[1] ?? "";
  enable("#undo", Boolean(history.length || partial));
  enable("#restart", Boolean(history.length || partial));
  showChoices();
  window.history.replaceState(
    null,
    "",
    query(opening, { moves: game.moves.join(","), partial: partial ?? "" }) + location.hash,
  );
}

/** Buttons for what cannot be said by choosing a point. */
function showChoices() {
  const { partial, mayEnd, next } = game.position;
  const choices = element("#choices");
  const hadFocus = choices.contains(document.activeElement);
  const legs = [...game.rivals, ...next.filter((leg) => leg.kind === "pass")];
  choices.replaceChildren(
    ...legs.map((leg) =>
      button(
        leg.kind === "pass"
          ? "Pass"
          : leg.captures
            ? `Take the piece on ${leg.captures}`
            : "Leave the piece",
        () => act(() => game.make(leg)),
      ),
    ),
  );
  if (partial && mayEnd)
    choices.append(button("End the turn", () => act(() => game.play(partial))));
  if (game.rivals.length) choices.querySelector("button")?.focus();
  else if (hadFocus) board.focus();
}

/** @param {boolean} moved Whether the position is another than before. */
function announce(moved) {
  const { status, history } = game.position;
  const news = moved ? [history.at(-1)?.text, status] : [];
  element("#announcer").textContent = [...news, prompt(game)].filter(Boolean).join(" ");
}

element("#undo").addEventListener("click", () => act(() => game.undo()));
element("#restart").addEventListener("click", () => act(() => game.restart()));
show();
viewer.classList.add("live");
