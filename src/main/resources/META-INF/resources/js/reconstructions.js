import { Board } from "./board.js";
import { showChoices } from "./choices.js";
import { button, element } from "./dom.js";
import { Frame } from "./frame.js";
import { Game } from "./game.js";
import { showObjection, showSlow } from "./objection.js";
import { prompt } from "./prompt.js";
import { Queue } from "./queue.js";
import { address } from "./saved.js";
import { Shelf } from "./shelf.js";

/** @import { Saved } from "./saved.js" */

/**
 * Lets moves be made on a record's or a game's board. The browser's history keeps them, and the
 * Play button takes them along.
 * @param {HTMLElement} figure
 */
async function enliven(figure) {
  const { ruleset = "", opening = "" } = figure.dataset;
  const objection = element(".objection", figure);
  const play = element(".play", figure);
  const key = ruleset + opening;
  /** @type {Saved} */
  const saved = history.state?.[key] ?? { opening, line: [], shown: 0, partial: "" };
  const opened = await Game.open(ruleset, saved).catch((error) =>
    showObjection(objection, error, () => enliven(figure)),
  );
  if (!opened || figure.matches(".live")) return;

  let game = opened;
  const shelf = new Shelf(location.pathname + key);
  shelf.follow(game, "link");
  const undo = async () => {
    const replaced = shelf.toUndo(game);
    if (!replaced) return game.back();
    game = await Game.open(ruleset, replaced.game);
    shelf.follow(game, "undo");
  };
  const redo = async () => {
    const undone = shelf.toRedo(game);
    if (undone) game = await Game.open(ruleset, undone.game);
    else await game.forward();
  };

  const queue = new Queue(figure, {
    slow: () => showSlow(objection),
    done(error, again) {
      const { status, partial } = game.position;
      const begun = Boolean(game.line.length || partial);
      const choices = element(".choices", figure);
      shelf.follow(game, "play");
      history.replaceState({ ...history.state, [key]: game.saved }, "");
      play.setAttribute("href", `/play/${ruleset}${begun ? address(game.saved) : ""}`);
      element(".stage", figure).textContent =
        game.moves.length || partial ? "in play" : "starting position";
      element(".state", figure).textContent = `${status} ${prompt(game)}`;
      board.show(game);
      showChoices(choices, game, board, queue);
      if (game.moves.length || partial) choices.append(button("Undo", () => queue.add(undo)));
      if (game.isLookingBack || shelf.toRedo(game))
        choices.append(button("Redo", () => queue.add(redo)));
      showObjection(objection, error, again, play.getAttribute("href") ?? "");
    },
  });
  figure.classList.add("live");
  const board = new Board(new Frame(element(".board-frame", figure)).svg, {
    choose: (point) => queue.add(() => game.choose(point)),
    pickUp: (point) => queue.add(() => void game.pickUp(point)),
    drop: (from, to) => queue.add(() => game.drop(from, to)),
    cancel: () => queue.add(() => game.cancel()),
  });
  queue.add(() => undefined);
}

for (const figure of document.querySelectorAll("figure"))
  if (figure.matches(".reconstruction")) enliven(figure);
