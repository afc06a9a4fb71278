// The children of a class, and what can be done about each.

import { classes, h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { askFirst, openDialog, showMenu } from "../../../ui/dialog.js";
import { field, nameInput } from "../../../ui/form.js";
import { tool } from "../../../ui/icons.js";
import { button } from "../../../ui/parts.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Member, TeacherView } from "../../../../types/api.js" */

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 * @param {number[]} present
 */
export function pupilsSection(ctrl, { pupils }, present) {
  const item = (/** @type {Member} */ pupil) => {
    const isOnline = present.includes(pupil.id);
    const device = word(!pupil.has_device ? "no-device" : isOnline ? "online" : "not-online");
    const content = [pupil.name, h("small", {}, pupil.away ? word("away") : device)];
    const entry = button("pupil", () => showActions(ctrl, pupil), {}, content);
    return h("li", { key: pupil.id, class: classes(isOnline && "online", pupil.away && "away") }, entry);
  };
  const add = () => askName(word("add-pupil"), "", (name) => ctrl.instruct({ do: "add", name }));
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, `${word("pupils")}: ${pupils.length}`),
    pupils.length > 0
      ? h("ul", { class: "pupils" }, ...pupils.map(item))
      : h("p", { class: "note" }, word("no-pupils")),
    tool("new", word("add-pupil"), add),
  );
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Member} member
 */
function showActions(ctrl, { id: pupil, name, away }) {
  const rename = () => askName(word("rename"), name, (other) => ctrl.instruct({ do: "rename", pupil, name: other }));
  const confirmed = (/** @type {"release" | "remove"} */ action) => () =>
    askFirst(word(action), [name, word(`${action}-ask`)], word("cancel"), () => ctrl.instruct({ do: action, pupil }));
  showMenu(name, [
    { icon: "edit", label: word("rename"), act: rename },
    {
      icon: "door",
      label: word(away ? "mark-here" : "mark-away"),
      act: () => ctrl.order({ do: "away", pupil, away: !away }),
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
  const entry = { name: value };
  const input = () => nameInput(entry.name, (typed) => (entry.name = typed), { required: true, "data-first": true });
  openDialog({
    title,
    view: () => field(word("name"), input()),
    action: { label: word("apply"), submit: () => use(entry.name) },
  });
}
