// What stands around the board of a game between devices.

import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { backToGame, finaleHeadline, flipItem, panelItem, rulesItem, travelTool } from "../../ui/controls.js";
import { askFirst, moreButton } from "../../ui/dialog.js";
import { tool } from "../../ui/icons.js";
import { gameSoFar } from "../../ui/moves.js";
import { button, sentence } from "../../ui/parts.js";
import { Invitation, showInvitation } from "./invitation.js";

/** @import { Room } from "../../rooms/room.js" */
/** @import { TogetherCtrl } from "./ctrl.js" */
/** @import { GameView, Scene, Side } from "../../../types/api.js" */
/** @import { Seen, Surroundings } from "../../../types/page.js" */

/** The numbers by which the server says who is present. */
const SEATS = { white: 0, black: 1 };
/** The goal is stated until each side has made a move. */
const OPENING_MOVES = 2;

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {Seen & GameView} game
 * @param {Scene} scene
 * @returns {Surroundings}
 */
export function gameSurroundings(ctrl, room, game, scene) {
  const { session, clock, isSending } = ctrl.mirror;
  const classCode = ctrl.inner && ctrl.outer?.code;
  const isPresent = (/** @type {Side} */ side) => game.present.includes(SEATS[side]);
  const presence = (/** @type {Side} */ side) =>
    side === game.you ? "" : word(isPresent(side) ? "online" : "not-online");
  const isOver = game.winner !== null;
  const isAbsent = game.you && game.you !== scene.turn && !isOver && !isPresent(scene.turn);
  const absence = isAbsent && sentence(`${scene.players[scene.turn].name} ${word("is-away")}`, "turn");
  const offer = offerParts(ctrl, room, game);
  const review = isOver && game.moves.length > 0 && tool("analyse", word("review-short"), () => ctrl.review(game));
  const pupil = ctrl.outer?.view?.room === "class" ? ctrl.outer.view.pupil : undefined;
  const isCurrent = pupil?.playing === game.code;
  const toClass = classCode && tool("learn", word("to-class"), () => ctrl.visit(classCode));
  const isOpening = game.moves.length < OPENING_MOVES && scene.can.play && !scene.view.half && !offer && !game.on_paper;
  return {
    action: offer?.action || backToGame(session, scene) || (isOver && afterwards(ctrl, room, game, classCode)),
    tools: [
      travelTool(session, scene, "undo", offer && "spare"),
      travelTool(session, scene, "redo", isOver || offer ? "spare" : undefined),
      offer?.tool,
      review || (!offer && !isOver && toClass),
      moreButton(menu(ctrl, room, game)),
    ],
    headline: scene.finale ? finaleHeadline(scene, scene.finale) : absence,
    remarks: [
      offer?.remark,
      isOver && pupil?.is_return_game && sentence(word("return-game"), "offer"),
      isCurrent && game.moves.length < OPENING_MOVES && sentence(`${word("table")} ${pupil.desk}`),
      game.you && game.on_paper && !isOver && sentence(word("play-on-paper"), "offer"),
      isSending && sentence(word("sending"), "late"),
      ctrl.declined === `${game.code} ${game.revision}` && sentence(word("offer-lapsed")),
      !game.you && !isOver && sentence(word("watching")),
      isOpening && sentence(word("goal"), "goal"),
      room.problem && sentence(room.problem, "refusal"),
    ],
    notes: { white: presence("white"), black: presence("black") },
    clock,
    panel: gameSoFar(ctrl.app, session, scene),
  };
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {GameView} game
 */
function offerParts(ctrl, room, game) {
  const { offer, you } = game;
  if (!offer || !you) return undefined;
  const { kind, by, winner } = offer;
  const refuse = () => ctrl.answer(room, game, false);
  if (by === you) return { remark: sentence(word("offer-waits")), tool: tool("close", word("withdraw"), refuse) };
  const finish = winner === you ? "offered-finish-win" : "offered-finish-lose";
  return {
    remark: h(
      "p",
      { class: "offer", role: "alert", key: "offer" },
      word(kind === "finish" ? finish : `offered-${kind}`),
    ),
    action: button(word("agree"), () => ctrl.answer(room, game, true)),
    tool: tool("close", word("decline"), refuse),
  };
}

/**
 * The main button of a game that is over.
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {GameView} game
 * @param {string} [classCode]
 */
function afterwards(ctrl, room, game, classCode) {
  const { next } = game;
  if (classCode) return button(word("to-class"), () => ctrl.visit(classCode));
  if (next) return button(word("to-rematch"), () => ctrl.visit(next));
  return game.you && !game.in_class && !game.offer && button(word("rematch"), () => ctrl.offer(room, game, "rematch"));
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {GameView} game
 * @returns {Parameters<typeof moreButton>[0]}
 */
function menu(ctrl, room, game) {
  const plays = game.you !== null && game.winner === null;
  const resign = () => askFirst(word("resign"), [word("resign-ask")], word("play-on"), () => room.act("resign", {}));
  const carry = () =>
    showInvitation(word("other-device"), new Invitation(room.seatCode, () => ({ key: room.token })), {
      explanation: word("private-how"),
    });
  return [
    plays &&
      game.moves.length > 0 && {
        icon: "undo",
        label: word("ask-takeback"),
        act: () => ctrl.offer(room, game, "takeback"),
      },
    plays &&
      game.walled_off && { icon: "list", label: word("offer-finish"), act: () => ctrl.offer(room, game, "finish") },
    !game.in_class && {
      icon: "look",
      label: word("watch-link"),
      act: () => showInvitation(word("watch-link"), new Invitation(room.code)),
    },
    plays && { icon: "send", label: word("other-device"), act: carry },
    panelItem(),
    flipItem(ctrl.mirror.session),
    rulesItem(),
    { icon: "together", label: word("leave"), act: () => ctrl.visit() },
    plays && { icon: "resign", label: word("resign"), act: resign },
  ];
}
