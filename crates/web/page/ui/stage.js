// The board with all that must be seen together with it: the task, the players, what is said, and the buttons.

import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { noticesView } from "./notices.js";
import { button, sentence } from "./parts.js";
import { player } from "./players.js";
import { isFlipped, sessionBoard } from "./session-board.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Marking, Scene, Side } from "../../types/api.js" */
/** @import { App, Surroundings } from "../../types/page.js" */

/** The most messages that are shown: the last of a game that was played out. */
const MESSAGES = 3;

/**
 * Each answer of the controller has a number, so that the same refusal twice is news twice to a screen reader.
 * @type {WeakMap<object, number>}
 */
const numbers = new WeakMap();
const answers = { count: 0 };

/**
 * A screen with no board.
 * @param {Child[]} content
 */
export function boardless(...content) {
  return h(
    "main",
    { class: "boardless", key: "boardless" },
    noticesView(),
    h("div", { id: "panel", tabindex: -1 }, content),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {(scene: Scene) => Surroundings} surround
 */
export function stage(app, session, surround) {
  const { scene } = session;
  if (!scene) return boardless();
  const surroundings = app.projector.surround(surround(scene), session, scene);
  const { title, action, tools, notes, says, clock = session.clock, panel } = surroundings;
  const flipped = isFlipped(session, scene);
  const marking = surroundings.marking ?? app.findings.marking(scene);
  const { task } = scene.view;
  // A second try begins in the middle of a review, where the board must keep its size.
  const isExercise = task && scene.state.cursor.task !== "retry";
  const heading = title ?? task?.title;
  const seat = (/** @type {string} */ id, /** @type {Side} */ side) =>
    h("div", { id }, !isExercise && player(scene, side, clock, notes?.[side], says));
  const lead = action && { ...action, attributes: { ...action.attributes, class: "primary" } };
  return h(
    "main",
    { key: "stage", style: { "--shape": String(scene.rows[0].length / scene.rows.length) } },
    h(
      "div",
      { id: "stage" },
      h(
        "div",
        { id: "task", role: "status" },
        isExercise && [heading && h("h2", {}, heading), task.text && sentence(task.text, "task")],
      ),
      seat("far", flipped ? "white" : "black"),
      sessionBoard(app, session, scene, { ...surroundings, marking }, "board"),
      seat("near", flipped ? "black" : "white"),
      speech(app, session, scene, surroundings, marking),
    ),
    h("div", { id: "controls", class: classes(action && "led") }, lead, tools),
    h("div", { id: "panel", tabindex: -1 }, panel),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Scene} scene
 * @param {Surroundings} surroundings
 * @param {Marking | null} marking
 */
function speech({ findings }, session, scene, { isTerse, headline, answers: choices, remarks }, marking) {
  const { view, turn, state } = scene;
  const { task } = view;
  // The controller's own status says that a character is thinking over its move.
  const isAsked = session.isThinking && view.owed !== "move";
  const kind = classes("turn", view.winner ?? turn, view.winner && state.game.outcome && "over");
  const isSaidElsewhere = task?.done || task?.missed || (isTerse && !view.half && !isAsked);
  const status = !isSaidElsewhere && sentence(isAsked ? word("thinking") : view.status, kind);
  const retry = state.cursor.task === "retry" && task && !task.missed && !view.half && sentence(task.text, "task");

  if (!numbers.has(view.messages)) numbers.set(view.messages, ++answers.count);
  const messages = view.messages.slice(-MESSAGES).map(({ tone, text }) => sentence(text, tone));
  const facts = [findings.decided(scene), marking?.legend].map((text) => text && sentence(text, "info"));
  // It scrolls if it must, so that the board never gives way to it.
  const words = h(
    "div",
    { id: "words", role: "group", "aria-label": word("said"), tabindex: 0 },
    noticesView(),
    h("div", { id: "status", role: "status" }, headline || retry || status),
    h("div", { id: "answers" }, choices),
    h("div", { id: "messages", role: "status" }, h("div", { key: numbers.get(view.messages) }, messages), facts),
    h("div", { id: "remarks" }, remarks),
  );
  // It has a place of its own, so that nothing else is under the finger once it has gone.
  const aside = h("div", { id: "aside" }, view.half && button(word("cancel"), () => session.send({ do: "cancel" })));
  return h("div", { id: "speech" }, words, aside);
}
