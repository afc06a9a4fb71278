// The way into a game or a class: a nickname, and nothing else.

import { lastChoices, remember } from "../play/choices.js";
import { button, fill, html, picture } from "../shared/dom.js";
import { field, form, row } from "../shared/forms.js";
import { nameInput, timeControlText } from "../shared/game-fields.js";
import { explain } from "../shared/notices.js";
import { shell, word } from "../shared/shell.js";
import { fetchJson, newToken } from "./client.js";
import { noteSeat } from "./seats.js";

/** @import { Room } from "./room.js" */
/** @import { Seen } from "../../types/page.js" */

/**
 * The form keeps what is typed into it while the room changes.
 * @type {{ room: Room, language: string, draw: (view: Seen) => HTMLElement } | undefined}
 */
let drawn;

/**
 * @param {Room} room
 * @param {Seen} view
 */
export function door(room, view) {
  if (drawn?.room !== room || drawn.language !== shell.language)
    drawn = { room, language: shell.language, draw: doorForm(room, view.room) };
  return drawn.draw(view);
}

/**
 * @param {Room} room
 * @param {"game" | "class"} kind
 */
function doorForm(room, kind) {
  const token = newToken();
  const name = nameInput(lastChoices().name);
  name.required = true;
  const error = html("p", { class: "refusal", role: "alert" });
  const join = async (/** @type {string} */ nickname) => {
    try {
      await fetchJson(`${kind === "game" ? "games" : "classes"}/${room.code}/join`, {
        body: { name: nickname, token },
      });
      noteSeat(room.code, { token });
      remember({ name: nickname });
      drawn = undefined;
      room.reconnect();
    } catch (reason) {
      fill(error, [explain(reason)]);
    }
  };
  const heading = html("div");
  const claims = html("div");
  const entry = html("div", {}, field(word("own-name"), name), html("button", { class: "primary" }, word("join")));
  const element = form(() => join(name.value), heading, claims, entry, error);
  element.className = "sheet door";

  return (/** @type {Seen} */ view) => {
    if (view.room === "game") {
      const side = view.white === null ? "white" : "black";
      const terms = [`${word("colour")}: ${word(side).toLowerCase()}`, view.clock && timeControlText(view.clock)];
      const title = html("h2", {}, `${view.white ?? view.black} ${word("invites-you")}`);
      fill(heading, [picture(`amazon-${side}`), title, html("p", {}, terms.filter(Boolean).join(" · "))]);
      return element;
    }
    const seats = view.free_seats.map((each) => button(each, () => join(each)));
    const unseated = room.wasUnseated && html("p", { class: "warning" }, word("unseated"));
    fill(heading, [unseated, picture("owl"), html("h2", {}, word(view.is_open ? "join-class" : "door-closed"))]);
    fill(claims, seats.length > 0 ? [html("p", {}, word("is-that-you")), row(...seats)] : []);
    entry.hidden = !view.is_open;
    return element;
  };
}
