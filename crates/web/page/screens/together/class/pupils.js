// The children of a class, and what can be done about each.

import { classes, h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { askFirst, openDialog, showMenu } from "../../../ui/dialog.js";
import { field, nameInput, tick } from "../../../ui/form.js";
import { tool } from "../../../ui/icons.js";
import { button } from "../../../ui/parts.js";
import { Invitation, showInvitation } from "../invitation.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Instruction, Member, TeacherView } from "../../../../types/api.js" */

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
function showActions(ctrl, { id: pupil, name, away, has_device }) {
  const rename = () => askName(word("rename"), name, (other) => ctrl.instruct({ do: "rename", pupil, name: other }));
  const confirmed = (/** @type {Instruction & { do: "release" | "remove" }} */ order) => () =>
    askFirst(word(order.do), [name, word(`${order.do}-ask`)], word("cancel"), () => ctrl.instruct(order));
  showMenu(name, [
    { icon: "edit", label: word("rename"), act: rename },
    {
      icon: "door",
      label: word(away ? "mark-here" : "mark-away"),
      act: () => ctrl.order({ do: "away", pupil, away: !away }),
    },
    { icon: "send", label: word("pass"), act: () => showPass(ctrl, pupil, name).catch(report) },
    has_device && { icon: "again", label: word("release"), act: confirmed({ do: "release", pupil }) },
    { icon: "delete", label: word("remove"), act: confirmed({ do: "remove", pupils: [pupil] }) },
  ]);
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {number} pupil
 * @param {string} name
 */
async function showPass(ctrl, pupil, name) {
  const { code, token: pass } = await ctrl.ask("pass", { pupil });
  showInvitation(`${word("pass")}: ${name}`, new Invitation(code, () => ({ pass })), { explanation: word("pass-how") });
}

/**
 * For strangers who were let in by mistake. Those whom this page let in last are ticked already.
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 */
export function removeSeveral(ctrl, { pupils }) {
  const chosen = new Set(pupils.map(({ id }) => id).filter((id) => ctrl.newcomers.includes(id)));
  const box = (/** @type {Member} */ { id, name }) =>
    tick(name, chosen.has(id), (is) => (is ? chosen.add(id) : chosen.delete(id)));
  openDialog({
    title: word("remove-several"),
    view: () => [h("p", {}, word("remove-ask")), h("div", { class: "pupils" }, pupils.map(box))],
    action: {
      label: word("remove"),
      submit: () => ctrl.instruct({ do: "remove", pupils: [...chosen] }),
      refusal: word("cancel"),
    },
    kind: "grave",
  });
}

/**
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<unknown>} use
 */
export function askName(title, value, use) {
  const entry = { name: value };
  const input = () => nameInput(entry.name, (typed) => (entry.name = typed), { required: true, "data-first": true });
  openDialog({
    title,
    view: () => field(word("name"), input()),
    action: { label: word("apply"), submit: () => use(entry.name) },
  });
}
