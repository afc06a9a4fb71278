import { isFile, isStatic } from "../../lib/backend.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { clockTermsText } from "../../ui/clock-choice.js";
import { field, form, nameInput, textInput } from "../../ui/form.js";
import { tool } from "../../ui/icons.js";
import { showNewGame } from "../../ui/new-game.js";
import { button, picture, refusal, row } from "../../ui/parts.js";
import { waysBack } from "../../ui/rooms.js";
import { boardless, stage } from "../../ui/stage.js";
import { dashboard } from "./class/dashboard.js";
import { gameSurroundings } from "./game.js";
import { exerciseSurroundings, pupilPanel } from "./pupil.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Room } from "../../rooms/room.js" */
/** @import { TogetherCtrl } from "./ctrl.js" */
/** @import { Seen } from "../../../types/page.js" */

/** @param {TogetherCtrl} ctrl */
export function togetherView(ctrl) {
  const { app, session, gameRoom, outer } = ctrl;
  if (!session) return boardless(outer ? roomPanel(ctrl, outer) : home(ctrl));
  const game = gameRoom?.view;
  return stage(app, session, (scene) =>
    gameRoom && game?.room === "game"
      ? gameSurroundings(ctrl, gameRoom, game, scene)
      : exerciseSurroundings(ctrl, scene),
  );
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 */
function roomPanel(ctrl, room) {
  const { view, problem } = room;
  const leave = tool("list", word("leave"), () => ctrl.visit());
  const trouble = problem && refusal(problem);
  if (!view || ctrl.gameRoom)
    return h("section", { class: "sheet door" }, trouble || h("p", {}, word("connecting")), leave);
  if (view.room === "class" && view.teacher) return [trouble, dashboard(ctrl, room, view, view.teacher)];
  if (view.room === "class" && view.pupil) return pupilPanel(ctrl, room, view.pupil);
  if (view.room === "class" && view.waiting !== null) return waitingPanel(view.waiting);
  if (view.room === "class" || !view.you) return door(ctrl, room, view);
  return h(
    "section",
    { class: "sheet" },
    h("h2", { class: "waiting" }, word("waiting-friend")),
    ctrl.invitation?.view(),
    row(
      leave,
      tool("delete", word("withdraw-invitation"), () => ctrl.withdraw(room)),
    ),
  );
}

/**
 * Invite a friend, type a code, or go back to a game or a class.
 * @param {TogetherCtrl} ctrl
 */
function home(ctrl) {
  const { app, entry } = ctrl;
  const against = isStatic ? "link" : "online";
  const start = button(word(isStatic ? "play-by-link" : "invite"), () => showNewGame(app, { against }), {
    class: "primary",
  });
  const how = word(!isStatic ? "friend-game-how" : isFile ? "no-server-in-file" : "no-server");
  const code = textInput(entry.code, (typed) => (entry.code = typed), { inputmode: "numeric", required: true });
  const codeForm = form(
    () => ctrl.enterCode(),
    {},
    row(field(word("code"), code), h("button", {}, word("enter"))),
    refusal(entry.error),
  );
  const ways = !isStatic && waysBack(app, () => true);
  return h(
    "div",
    { class: "choices", key: "home" },
    ways && h("section", { class: "sheet seats" }, h("h2", {}, word("my-rooms")), ways),
    !isStatic && choice("hedgehog", word("have-code"), codeForm),
    choice("hare", word("friend-game"), h("p", {}, how), start),
  );
}

/**
 * @param {string} face
 * @param {string} title
 * @param {Child[]} children
 */
function choice(face, title, ...children) {
  return h("section", { class: "sheet choice" }, picture(face), h("h2", {}, title), children);
}

/** @param {number} number */
function waitingPanel(number) {
  return h(
    "section",
    { class: "sheet door", key: "waiting" },
    picture("owl"),
    h("h2", {}, word("wait-to-enter")),
    h("p", { class: "code" }, h("small", {}, word("your-number")), String(number)),
  );
}

/**
 * The way into a game or a class: a nickname, and nothing else.
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {Seen} view
 */
function door(ctrl, room, view) {
  const { entry } = ctrl;
  const name = nameInput(entry.name, (typed) => (entry.name = typed), { required: true });
  return form(
    () => ctrl.join(room, entry.name),
    { class: "sheet door" },
    h("div", {}, doorHeading(room, view)),
    view.room === "class" && h("p", { class: "note" }, word(view.is_open ? "same-name" : "door-closed-how")),
    (view.room === "game" || view.is_open) &&
      h("div", {}, field(word("own-name"), name), h("button", { class: "primary" }, word("join"))),
    refusal(entry.error),
  );
}

/**
 * @param {Room} room
 * @param {Seen} view
 */
function doorHeading({ loss }, view) {
  if (view.room === "class") {
    const unseated = loss && h("p", { class: "warning" }, word(loss));
    return [unseated, picture("owl"), h("h2", {}, word(view.is_open ? "join-class" : "door-closed"))];
  }
  const side = view.white === null ? "white" : "black";
  const terms = [`${word("colour")}: ${word(side).toLowerCase()}`, view.clock && clockTermsText(view.clock)];
  const title = h("h2", {}, `${view.white ?? view.black} ${word("invites-you")}`);
  return [picture(`amazon-${side}`), title, h("p", {}, terms.filter(Boolean).join(" · "))];
}
