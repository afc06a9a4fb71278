// What stands around the board of a game between devices.

import { backToGame, flipItem, panelItem, rulesItem, travelTools } from "../shared/controls.js";
import { askFirst, moreButton } from "../shared/dialog.js";
import { button, sentence } from "../shared/dom.js";
import { moveList, strip } from "../shared/history.js";
import { tool } from "../shared/icons.js";
import { report } from "../shared/notices.js";
import { call, word } from "../shared/shell.js";
import { arrive, reviewSaved } from "../shared/tables.js";
import { finaleHeadline } from "../play/finale.js";
import { file } from "./filing.js";
import { showInvitation, showPrivateLink } from "./invitation.js";
import { clock, isSending, table } from "./mirror.js";
import { visit } from "./places.js";

/** @import { Room } from "./room.js" */
/** @import { GameView, OfferKind, Scene, Side } from "../../types/api.js" */
/** @import { Seen, Surroundings } from "../../types/page.js" */

/** The numbers by which the server says who is present. */
const SEATS = { white: 0, black: 1 };

/** The revision of a game at which the player's offer was turned down. */
let declined = "";
let isWithdrawing = false;

/**
 * Notices an offer that has gone with nothing done, and follows a rematch that has just been agreed.
 * @param {GameView} game
 * @param {Seen | undefined} before
 */
export function noticeAgreement(game, before) {
  if (before?.room !== "game") return;
  if (game.next && !before.next) visit(game.next);
  const isUnchanged = game.moves.length === before.moves.length && game.winner === before.winner && !game.next;
  const hasLapsed = before.offer?.by === game.you && !game.offer && isUnchanged;
  if (hasLapsed && !isWithdrawing) declined = `${game.code} ${game.revision}`;
  if (!game.offer) isWithdrawing = false;
}

/**
 * @param {Room} room
 * @param {Seen & GameView} game
 * @param {Scene} scene
 * @param {string} [classCode] That of the class which the player has come from.
 * @returns {Surroundings}
 */
export function gameSurroundings(room, game, scene, classCode) {
  const presence = (/** @type {Side} */ side) =>
    side === game.you ? "" : word(game.present.includes(SEATS[side]) ? "online" : "not-online");
  const isAbsent = game.you && game.you !== scene.turn && !game.winner && !game.present.includes(SEATS[scene.turn]);
  const absence = isAbsent && sentence(`${scene.players[scene.turn].name} ${word("is-away")}`, "turn");
  const offer = offerParts(room, game);
  const isOver = game.winner !== null;
  const review =
    isOver && game.moves.length > 0 && tool("analyse", word("review-short"), () => reviewGame(game, scene));
  const toClass = classCode && tool("learn", word("to-class"), () => visit(classCode));
  const action = offer?.action || backToGame(table, scene) || (isOver && afterwards(room, game, classCode));
  return {
    action,
    tools: [
      ...travelTools(table, scene, isOver || offer ? "spare" : undefined),
      offer?.tool,
      review || (!offer && !isOver && toClass),
      moreButton(menu(room, game, classCode)),
    ],
    headline: scene.finale ? finaleHeadline(scene, scene.finale) : absence,
    remarks: [
      offer?.remark,
      game.you && game.on_paper && !isOver && sentence(word("play-on-paper"), "offer"),
      isSending() && sentence(word("sending"), "late"),
      declined === `${game.code} ${game.revision}` && sentence(word("offer-lapsed")),
      !game.you && !isOver && sentence(word("watching")),
      game.you &&
        game.moves.length < 2 &&
        scene.can.play &&
        !scene.view.half &&
        !offer &&
        !game.on_paper &&
        sentence(word("goal"), "goal"),
      room.problem && sentence(room.problem, "refusal"),
    ],
    notes: { white: presence("white"), black: presence("black") },
    clock,
    panel: () => [strip(table, scene), moveList(table, scene)],
  };
}

/**
 * @param {Room} room
 * @param {GameView} game
 * @param {OfferKind} kind
 */
function makeOffer(room, game, kind) {
  return room.act("offer", { kind, ply: game.moves.length }).catch(report);
}

/**
 * @param {Room} room
 * @param {GameView} game
 */
function offerParts(room, { offer, you }) {
  if (!offer || !you) return undefined;
  const { kind, by, winner } = offer;
  const answer = (/** @type {boolean} */ accept) => {
    isWithdrawing = by === you;
    room.act("answer", { kind, accept }).catch(report);
  };
  if (by === you)
    return { remark: sentence(word("offer-waits")), tool: tool("close", word("withdraw"), () => answer(false)) };
  const finish = winner === you ? "offered-finish-win" : "offered-finish-lose";
  const remark = sentence(word(kind === "finish" ? finish : `offered-${kind}`), "offer");
  remark.setAttribute("role", "alert");
  return {
    remark,
    action: button(word("agree"), () => answer(true)),
    tool: tool("close", word("decline"), () => answer(false)),
  };
}

/**
 * The main button of a game that is over.
 * @param {Room} room
 * @param {GameView} game
 * @param {string} [classCode]
 */
function afterwards(room, game, classCode) {
  const { next } = game;
  if (classCode) return button(word("to-class"), () => visit(classCode));
  if (next) return button(word("to-rematch"), () => visit(next));
  return game.you && !game.in_class && !game.offer && button(word("rematch"), () => makeOffer(room, game, "rematch"));
}

/**
 * @param {GameView} game
 * @param {Scene} scene
 */
async function reviewGame(game, { state }) {
  try {
    const key = game.you && (await file(game));
    await (key ? reviewSaved(key) : arrive({ text: (await call({ call: "export", state })).sgf }));
  } catch (error) {
    report(error);
  }
}

/**
 * @param {Room} room
 * @param {GameView} game
 * @param {string} [classCode]
 * @returns {Parameters<typeof moreButton>[0]}
 */
function menu(room, game, classCode) {
  const plays = game.you !== null && game.winner === null;
  const resign = () => askFirst(word("resign"), [word("resign-ask")], word("play-on"), () => room.act("resign", {}));
  const carry = () =>
    showPrivateLink(word("other-device"), word("private-how"), { code: classCode ?? room.code, token: room.token });
  return [
    plays &&
      game.moves.length > 0 && {
        icon: "undo",
        label: word("ask-takeback"),
        act: () => makeOffer(room, game, "takeback"),
      },
    plays &&
      game.walled_off && { icon: "list", label: word("offer-finish"), act: () => makeOffer(room, game, "finish") },
    { icon: "look", label: word("watch-link"), act: () => showInvitation(word("watch-link"), room.code) },
    plays && { icon: "send", label: word("other-device"), act: carry },
    panelItem(),
    flipItem(table),
    rulesItem(),
    { icon: "together", label: word("leave"), act: () => visit() },
    plays && { icon: "resign", label: word("resign"), act: resign },
  ];
}
