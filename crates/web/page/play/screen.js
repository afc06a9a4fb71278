// The screen where games are played.

import { button, html } from "../shared/dom.js";
import { moveList, overlays, strip } from "../shared/history.js";
import { newGame } from "../shared/new-game.js";
import { report } from "../shared/notices.js";
import { showRules } from "../shared/rules.js";
import { hasSavedGames } from "../shared/saves.js";
import { share } from "../shared/share.js";
import { shell, word } from "../shared/shell.js";
import { commonControls } from "../shared/stage.js";
import { game, loadGame } from "../shared/tables.js";
import { earlierGames } from "./earlier-games.js";

/** @import { Screen } from "../../types/page.js" */

/** @type {Screen} */
export const play = {
  table: () => game,

  enter: () => loadGame("play"),

  controls(scene) {
    const over = scene.view.winner !== null && !scene.way_back;
    return [
      ...commonControls(game, scene),
      over && button(word("review"), () => shell.review().catch(report), { class: "primary" }),
      scene.can.hurry
        ? button(word("move-now"), () => game.hurry())
        : button(word("new"), () => newGame(), { class: over && "primary" }),
    ];
  },

  panel(scene) {
    return [
      html("p", { class: "title" }, scene.title),
      overlays(game),
      strip(game, scene),
      moveList(game, scene),
      html(
        "div",
        { class: "row" },
        button(word("rules"), showRules),
        button(word("export"), () => share(scene)),
        button(word("games"), earlierGames, { disabled: !hasSavedGames() }),
        scene.can.hurry && button(word("new"), () => newGame()),
        button(word("resign"), () => game.send({ do: "resign" }), { disabled: !scene.can.resign }),
      ),
      html("p", { class: "keys" }, word("keys")),
    ];
  },
};
