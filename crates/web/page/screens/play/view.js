import { h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import {
  backToGame,
  finaleHeadline,
  finishButton,
  flipItem,
  hintTool,
  panelItem,
  rulesItem,
  secondTry,
  travelTool,
} from "../../ui/controls.js";
import { askFirst, moreButton } from "../../ui/dialog.js";
import { tool } from "../../ui/icons.js";
import { gameSoFar, overlays } from "../../ui/moves.js";
import { showNewGame } from "../../ui/new-game.js";
import { notebookTool, showNotebook } from "../../ui/notebook.js";
import { button, picture, sentence } from "../../ui/parts.js";
import { onlineTool } from "../../ui/rooms.js";
import { sendMove, share } from "../../ui/share.js";
import { stage } from "../../ui/stage.js";

/** @import { PlayCtrl } from "./ctrl.js" */
/** @import { Finale, Scene } from "../../../types/api.js" */

/** The goal is stated until each side has made a move. */
const OPENING_MOVES = 2;

/** @param {PlayCtrl} ctrl */
export function playView(ctrl) {
  const { app, session } = ctrl;
  return stage(app, session, (scene) => {
    const { finale, can, view, state } = scene;
    const urgent = urgentAction(ctrl, scene);
    const isOpening = state.game.moves.length < OPENING_MOVES && can.play && !view.half;
    const isQuiet = view.messages.every(({ tone }) => tone === "played");
    const isSent = scene.by_link && ctrl.wasSent(scene);
    const duringPlay = [
      travelTool(session, scene, "redo"),
      hintTool(session, scene, "spare"),
      tool("new", word("new"), () => showNewGame(app), { class: "spare roomy" }),
    ];
    const afterPlay = finale && [
      (urgent || finale.next) && tool("again", word("rematch"), () => ctrl.start(finale.rematch), { class: "spare" }),
      tool("analyse", word("review-short"), () => ctrl.review()),
    ];
    return {
      action: urgent || (finale && nextGame(ctrl, finale)),
      tools: [travelTool(session, scene, "undo"), afterPlay ?? duringPlay, moreButton(menu(ctrl, scene))],
      headline: finale ? finaleHeadline(scene, finale) : isSent && can.owes_link && sentence(word("sent"), "turn"),
      remarks: [
        isOpening && isQuiet && sentence(word("goal"), "goal"),
        isSent && can.play && can.redo && sentence(word("sent-already")),
      ],
      beckons: isOpening,
      says: ctrl.reaction.value,
      panel: [
        finale && app.backups.offer(),
        overlays(session, scene),
        gameSoFar(app, session, scene),
        h("div", { class: "ways" }, onlineTool(app), notebookTool(app)),
      ],
    };
  });
}

/**
 * @param {PlayCtrl} ctrl
 * @param {Scene} scene
 */
function urgentAction(ctrl, scene) {
  const { app, session } = ctrl;
  if (scene.can.owes_link && !ctrl.wasSent(scene)) return button(sendLabel(ctrl, scene), () => sendMove(session));
  if (ctrl.endsChapter(scene)) return button(word("to-path"), () => ctrl.returnToPath());
  if (scene.can.hurry) return button(word("move-now"), () => session.hurry());
  return secondTry(session, scene) || backToGame(session, scene) || finishButton(app, session, scene);
}

/**
 * After a win the next character, and otherwise the same opponent again.
 * @param {PlayCtrl} ctrl
 * @param {Finale} finale
 */
function nextGame(ctrl, { rematch, next }) {
  const character = next && language.words.ladder.find(({ code }) => next.players.includes(code));
  if (!next || !character) return button(word("rematch"), () => ctrl.start(rematch));
  const label = word("next-opponent");
  return button(label, () => ctrl.climb(next, character.code), {}, [picture(character.face), label]);
}

/**
 * @param {PlayCtrl} ctrl
 * @param {Scene} scene
 */
function sendLabel(ctrl, scene) {
  const { moves, outcome } = scene.state.game;
  if (ctrl.wasSent(scene)) return word("send-again");
  return word(moves.length > 0 && outcome?.reason !== "resignation" ? "send-move" : "send-link");
}

/**
 * @param {PlayCtrl} ctrl
 * @param {Scene} scene
 * @returns {Parameters<typeof moreButton>[0]}
 */
function menu(ctrl, scene) {
  const { app, session } = ctrl;
  const { finale, can } = scene;
  return [
    { icon: "new", label: word("new"), act: () => showNewGame(app) },
    finale !== null && { icon: "again", label: word("rematch"), act: () => ctrl.start(finale.rematch) },
    can.send && { icon: "send", label: sendLabel(ctrl, scene), act: () => sendMove(session) },
    { icon: "together", label: word("together"), act: () => app.router.go("together", "") },
    { icon: "edit", label: word("check-notebook"), act: () => showNotebook(app) },
    { icon: "share", label: word("share"), act: () => share(session) },
    panelItem(),
    flipItem(session),
    rulesItem(),
    can.resign && { icon: "resign", label: word("resign"), act: () => resign(ctrl, scene) },
  ];
}

/**
 * @param {PlayCtrl} ctrl
 * @param {Scene} scene
 */
function resign({ session }, { players, turn, state }) {
  const areBothHere = Object.values(state.game.seats).every(({ occupant }) => occupant === "human");
  const sentences = [...(areBothHere ? [`${players[turn].name}:`] : []), word("resign-ask")];
  askFirst(word("resign"), sentences, word("play-on"), () => session.send({ do: "resign" }));
}
