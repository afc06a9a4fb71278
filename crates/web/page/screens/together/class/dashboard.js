// A class as its teacher sees it.

import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { spacedCode } from "../../../rooms/links.js";
import { askFirst, moreButton } from "../../../ui/dialog.js";
import { tool } from "../../../ui/icons.js";
import { button, row } from "../../../ui/parts.js";
import { Invitation, showInvitation } from "../invitation.js";
import { contestSection } from "./contest.js";
import { knocksSection } from "./knocks.js";
import { pupilsSection, removeSeveral } from "./pupils.js";
import { showRegister } from "./register.js";
import { resultsSection } from "./results.js";
import { tasksSection } from "./tasks.js";

/** @import { Room } from "../../../rooms/room.js" */
/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { ClassView, TeacherView } from "../../../../types/api.js" */
/** @import { Seen } from "../../../../types/page.js" */

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {Seen & ClassView} view
 * @param {TeacherView} teacher
 */
export function dashboard(ctrl, room, { code, is_open, present }, teacher) {
  const title = `${word("class")} ${spacedCode(code)}`;
  const remove = () =>
    askFirst(word("delete-class"), [word("delete-class-ask")], word("cancel"), () => ctrl.deleteClass(room));
  const tools = row(
    tool("together", word("show-code"), () => showCode(ctrl, room, title)),
    tool("door", word(is_open ? "close-door" : "open-door"), () => ctrl.order({ do: "door", open: !is_open }), {
      key: "door",
    }),
    tool("send", word("teacher-link"), () => showPrivateLink(ctrl, room)),
    tool("list", word("register"), () => showRegister(room).catch(report)),
    tool("teacher", word("meetings"), () => ctrl.app.router.go("teacher")),
    moreButton([
      { icon: "list", label: word("leave"), act: () => ctrl.visit() },
      teacher.pupils.length > 1 && {
        icon: "close",
        label: word("remove-several"),
        act: () => removeSeveral(ctrl, teacher),
      },
      { icon: "delete", label: word("delete-class"), act: remove },
    ]),
  );
  const gathering = ctrl.isGathering && h("section", { class: "sheet", key: "gathering" }, ctrl.invitation?.view());
  return h(
    "div",
    { class: "dashboard" },
    h("div", { class: "heading" }, h("h2", {}, title), tools),
    h("div", {}, gathering, contestSection(ctrl, teacher, present), tasksSection(ctrl, teacher)),
    h(
      "div",
      {},
      knocksSection(ctrl, teacher, present),
      pupilsSection(ctrl, teacher, present),
      resultsSection(room, teacher),
    ),
  );
}

/**
 * A code is shown for children to come in by, so the door opens, and those who knock are seen beside it.
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {string} title
 */
function showCode(ctrl, room, title) {
  const openDoor = () => ctrl.order({ do: "door", open: true });
  const below = () => {
    const { view } = room;
    if (view?.room !== "class" || !view.teacher) return null;
    if (!view.is_open)
      return row(h("p", { class: "warning" }, word("door-closed")), button(word("open-door"), openDoor));
    return knocksSection(ctrl, view.teacher, view.present);
  };
  openDoor().then(() => showInvitation(title, new Invitation(room.code), { below }));
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 */
function showPrivateLink(ctrl, room) {
  const invitation = new Invitation(room.code, () => ({ key: room.token }));
  const rekey = () => ctrl.rekey(room).catch(report);
  const below = () => h("div", {}, h("p", { class: "note" }, word("rekey-how")), button(word("rekey"), rekey));
  showInvitation(word("teacher-link"), invitation, { explanation: word("teacher-link-how"), below });
}
