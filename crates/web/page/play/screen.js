// The screen where games are played.

import {
  backToGame,
  finishButton,
  flipItem,
  hintTool,
  panelItem,
  rulesItem,
  secondTry,
  travelTools,
} from "../shared/controls.js";
import { askFirst, moreButton } from "../shared/dialog.js";
import { button, html, sentence } from "../shared/dom.js";
import { moveList, overlays, strip } from "../shared/history.js";
import { tool } from "../shared/icons.js";
import { sendMove, share, wasSent } from "../shared/share.js";
import { shell, word } from "../shared/shell.js";
import { game, loadGame } from "../shared/tables.js";
import { finaleButtons, finaleHeadline } from "./finale.js";
import { newGame } from "./new-game.js";

/** @import { Scene } from "../../types/api.js" */
/** @import { Screen } from "../../types/page.js" */

/** The goal is stated until each side has made a move. */
const OPENING_MOVES = 2;

/** @type {Screen} */
export const play = {
  table: () => game,

  enter() {
    game.clock.hold("away", false);
    return loadGame("play");
  },

  leave: () => game.clock.hold("away", true),

  surround(scene) {
    const { finale, can, view, state } = scene;
    const urgent = urgentAction(scene);
    const ending = finale && finaleButtons(finale, !urgent);
    const isOpening = state.game.moves.length < OPENING_MOVES && can.play && !view.half;
    const isQuiet = view.messages.every(({ tone }) => tone === "played");
    const isSent = scene.by_link && wasSent(scene);
    const waits = isSent && can.owes_link && sentence(word("sent"), "turn");
    const fresh = tool("new", word("new"), () => newGame(), { class: "spare roomy" });
    return {
      action: urgent || ending?.action,
      tools: ending
        ? [...travelTools(game, scene, "spare"), ...ending.tools, moreButton(menu(scene))]
        : [...travelTools(game, scene), hintTool(game, scene, "spare"), fresh, moreButton(menu(scene))],
      headline: finale ? finaleHeadline(scene, finale) : waits,
      remarks: [
        isOpening && isQuiet && sentence(word("goal"), "goal"),
        isSent && can.play && can.redo && sentence(word("sent-already")),
      ],
      beckons: isOpening,
      panel: () => [opponent(scene), overlays(game, scene), strip(game, scene), moveList(game, scene)],
    };
  },
};

/** @param {Scene} scene */
function urgentAction(scene) {
  if (scene.can.owes_link && !wasSent(scene)) return button(sendLabel(scene), () => sendMove(scene));
  if (scene.can.hurry) return button(word("move-now"), () => game.hurry());
  return secondTry(game, scene) || backToGame(game, scene) || finishButton(game, scene);
}

/** @param {Scene} scene */
function sendLabel(scene) {
  const { state } = scene;
  if (wasSent(scene)) return word("send-again");
  return word(state.game.moves.length > 0 && state.game.outcome?.reason !== "resignation" ? "send-move" : "send-link");
}

/**
 * @param {Scene} scene
 * @returns {Parameters<typeof moreButton>[0]}
 */
function menu(scene) {
  return [
    { icon: "new", label: word("new"), act: () => newGame() },
    scene.can.send && { icon: "send", label: sendLabel(scene), act: () => sendMove(game.scene ?? scene) },
    { icon: "share", label: word("share"), act: () => share(game.scene ?? scene) },
    panelItem(),
    flipItem(game),
    rulesItem(),
    scene.can.resign && { icon: "resign", label: word("resign"), act: () => resign(scene) },
  ];
}

/** @param {Scene} scene */
function resign({ players, turn, state }) {
  const areBothHere = Object.values(state.game.seats).every(({ occupant }) => occupant === "human");
  const sentences = [...(areBothHere ? [`${players[turn].name}:`] : []), word("resign-ask")];
  askFirst(word("resign"), sentences, word("play-on"), () => game.send({ do: "resign" }));
}

/**
 * How the computer's character plays, and the terms of the game.
 * @param {Scene} scene
 */
function opponent({ players, facing, can }) {
  const { face } = players[facing === "white" ? "black" : "white"];
  const character = shell.words.ladder.find((each) => each.face === face);
  const manner = character && html("p", {}, html("b", {}, `${character.name}. `), character.manner);
  const fair = !can.help && html("p", {}, html("b", {}, `${word("fair")}. `), word("fair-how"));
  return (manner || fair) && html("section", { class: "about" }, manner, fair);
}
