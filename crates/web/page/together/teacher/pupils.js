// The children of a class, and what can be done about each.

import { askFirst, dialog, showMenu } from "../../shared/dialog.js";
import { button, html } from "../../shared/dom.js";
import { field } from "../../shared/forms.js";
import { nameInput } from "../../shared/game-fields.js";
import { tool } from "../../shared/icons.js";
import { word } from "../../shared/shell.js";
import { instruct, order } from "./instruct.js";

/** @import { Room } from "../room.js" */
/** @import { Member, TeacherView } from "../../../types/api.js" */

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 * @param {number[]} present
 */
export function pupilsSection(room, { pupils }, present) {
  const item = (/** @type {Member} */ pupil) => {
    const isOnline = present.includes(pupil.id);
    const device = word(!pupil.has_device ? "no-device" : isOnline ? "online" : "not-online");
    const entry = button(pupil.name, () => showActions(room, pupil), { "data-key": `pupil ${pupil.id}` });
    entry.append(html("small", {}, pupil.away ? word("away") : device));
    return html("li", { class: `${isOnline ? "online" : ""} ${pupil.away ? "away" : ""}` }, entry);
  };
  const add = () => askName(word("add-pupil"), "", (name) => instruct(room, { do: "add", name }));
  return html(
    "section",
    { class: "sheet" },
    html("h2", {}, `${word("pupils")}: ${pupils.length}`),
    pupils.length > 0
      ? html("ul", { class: "pupils" }, ...pupils.map(item))
      : html("p", { class: "note" }, word("no-pupils")),
    tool("new", word("add-pupil"), add),
  );
}

/**
 * @param {Room} room
 * @param {Member} member
 */
function showActions(room, { id: pupil, name, away }) {
  const rename = () => askName(word("rename"), name, (other) => instruct(room, { do: "rename", pupil, name: other }));
  const confirmed = (/** @type {"release" | "remove"} */ action) => () =>
    askFirst(word(action), [name, word(`${action}-ask`)], word("cancel"), () => instruct(room, { do: action, pupil }));
  showMenu(name, [
    { icon: "edit", label: word("rename"), act: rename },
    {
      icon: "door",
      label: word(away ? "mark-here" : "mark-away"),
      act: () => order(room, { do: "away", pupil, away: !away }),
    },
    { icon: "again", label: word("release"), act: confirmed("release") },
    { icon: "delete", label: word("remove"), act: confirmed("remove") },
  ]);
}

/**
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<unknown>} use
 */
function askName(title, value, use) {
  const input = nameInput(value);
  input.required = true;
  dialog(title, [field(word("name"), input)], { label: word("apply"), submit: () => use(input.value) });
  input.focus();
  input.select();
}
