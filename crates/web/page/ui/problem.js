// The controls of a problem whose answer is no move.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { button } from "./parts.js";

/** @import { Session } from "../session/session.js" */
/** @import { Scene } from "../../types/api.js" */

/**
 * The main button, where squares are to be marked.
 * @param {Session} session
 * @param {Scene} scene
 */
export function checkButton(session, { view: { task } }) {
  return Boolean(task?.marks && !task.done) && button(word("marks-done"), () => session.send({ do: "check" }));
}

/**
 * The answers to choose from. Once it is solved, the right one stands out.
 * @param {Session} session
 * @param {Scene} scene
 */
export function choiceButtons(session, { view: { task }, state }) {
  const choices = task?.choices.map((label, index) =>
    button(label, () => session.send({ do: "choose", index }), {
      "aria-current": String(index === state.cursor.jottings?.choice),
    }),
  );
  return Boolean(choices?.length) && h("div", { class: "row answers", key: "answers" }, choices);
}
