// The Online screen. It holds the open rooms, and shows whichever part belongs to the place that is being visited.
//
// The rooms stay open behind the other screens, so that a pupil is called to a game from anywhere.

import { isStatic } from "../shared/backend.js";
import { closeDialog } from "../shared/dialog.js";
import { button, html } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { shell, word } from "../shared/shell.js";
import { kept, thisTab } from "../shared/storage.js";
import { door } from "./door.js";
import { exerciseSurroundings, setExercise, table as exerciseTable } from "./exercise.js";
import { catchUp } from "./filing.js";
import { gameSurroundings, noticeAgreement } from "./game.js";
import { home } from "./home.js";
import { standingInvitation } from "./invitation.js";
import { isMirrored, mirror, table as gameTable } from "./mirror.js";
import { visit } from "./places.js";
import { pupilPanel } from "./pupil.js";
import { Room } from "./room.js";
import { dashboard } from "./teacher/dashboard.js";

/** @import { Screen, Seen } from "../../types/page.js" */

/** A tab that is opened within so many milliseconds of the last visit to a room goes back to it. */
const RETURN_TIME = 3 * 60 * 60 * 1000;

/** @type {string} */
let place = thisTab.get("place", (text) => typeof text === "string") ?? roomLeftOpen();
/**
 * The game or class that the place begins with, and the pupil's game in that class.
 * @type {Room | undefined}
 */
let outer;
/** @type {Room | undefined} */
let inner;
/** The game that the pupil was last called to. They are called only once. */
let calledTo = "";

/** @type {Screen} */
export const together = {
  place: () => place,

  async enter(wanted = place) {
    place = isStatic ? "" : wanted;
    thisTab.set("place", place);
    kept.set("room", place ? { place, visited: Date.now() } : undefined);
    const [code, part = ""] = place.split("/");
    outer = reopen(outer, code);
    inner = reopen(inner, part.includes(".") ? "" : part);
    calledTo = inner?.code ?? calledTo;
    settle();
    if (!code) catchUp().then(shell.render);
  },

  leave: () => kept.set("room", undefined),

  table() {
    if (exercise()) return exerciseTable;
    const room = gameRoom();
    return room && isMirrored(room) ? gameTable : undefined;
  },

  surround(scene) {
    const room = gameRoom();
    if (room?.view?.room !== "game") return exerciseSurroundings(scene);
    return gameSurroundings(room, room.view, scene, inner && outer?.code);
  },

  panel() {
    if (!outer) return [home()];
    const { view, code, problem } = outer;
    const leave = button(word("leave"), () => visit());
    const trouble = problem && html("p", { class: "refusal", role: "alert" }, problem);
    const waiting = html("section", { class: "sheet door" }, trouble || html("p", {}, word("connecting")), leave);
    if (!view || gameRoom()) return [waiting];
    if (view.room === "game") return [view.you ? lobby(code) : door(outer, view)];
    if (view.teacher) return [trouble, dashboard(outer, view, view.teacher)];
    return [view.pupil ? pupilPanel(code, view.pupil) : door(outer, view)];
  },
};

/**
 * The place that was on show when a tab was last closed, if that was not long ago.
 * @returns {string}
 */
export function roomLeftOpen() {
  const last = kept.get("room", ({ place, visited }) => typeof place === "string" && visited > 0);
  return last && Date.now() - last.visited < RETURN_TIME ? last.place : "";
}

/**
 * @param {Room | undefined} room
 * @param {string} code
 */
function reopen(room, code) {
  if (room?.code === code && !room.isGone) {
    // A private link may have brought a seat with it.
    if (room.token !== room.followedWith) room.reconnect();
    return room;
  }
  room?.close();
  return code ? new Room(code, onchange) : undefined;
}

/** The room whose game is to be on the board, once both its players are there. */
function gameRoom() {
  const view = outer?.view;
  if (view?.room === "class") return view.pupil && inner?.view ? inner : undefined;
  return view?.white && view.black ? outer : undefined;
}

/** The position that the place names, if the pupil has still been set it. */
function exercise() {
  const [id, index] = (place.split("/")[1] ?? "").split(".").map(Number);
  const view = outer?.view;
  const task = view?.room === "class" ? view.pupil?.tasks.find((each) => each.id === id) : undefined;
  return task && index < task.positions.length ? { task, index } : undefined;
}

/** Puts on the tables what the place needs. */
function settle() {
  const room = gameRoom();
  const set = exercise();
  if (room) mirror(room);
  // From the other screens, a dot on the tab shows that it is the player's move.
  const game = room?.view?.room === "game" ? room.view : undefined;
  document.body.classList.toggle("awaited", Boolean(game?.you && game.you === game.to_move));
  if (outer && set) setExercise(outer, set.task, set.index);
}

/**
 * @param {Room} room
 * @param {Seen | undefined} before
 */
function onchange(room, before) {
  const { view } = room;
  settle();
  if (view?.room === "game") noticeAgreement(view, before);
  shell.render();
  const playing = view?.room === "class" && view.pupil?.playing;
  if (playing && playing !== calledTo) {
    closeDialog();
    visit(room.code, playing);
  }
}

/** @param {string} code */
function lobby(code) {
  const heading = html("h2", { class: "waiting" }, word("waiting-friend"));
  return html(
    "section",
    { class: "sheet" },
    heading,
    standingInvitation(code),
    tool("list", word("leave"), () => visit()),
  );
}
