// A class as its teacher sees it.

import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { spacedCode } from "../../../rooms/links.js";
import { askFirst, moreButton } from "../../../ui/dialog.js";
import { tool } from "../../../ui/icons.js";
import { row } from "../../../ui/parts.js";
import { showInvitation } from "../invitation.js";
import { contestSection } from "./contest.js";
import { pupilsSection } from "./pupils.js";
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
    tool("together", word("show-code"), () => showInvitation(title, { code })),
    tool("door", word(is_open ? "close-door" : "open-door"), () => ctrl.order({ do: "door", open: !is_open }), {
      key: "door",
    }),
    tool("send", word("teacher-link"), () => showInvitation(word("teacher-link"), room, word("teacher-link-how"))),
    tool("print", word("print"), () => ctrl.app.router.go("teacher")),
    moreButton([
      { icon: "list", label: word("leave"), act: () => ctrl.visit() },
      { icon: "delete", label: word("delete-class"), act: remove },
    ]),
  );
  const isGathering = is_open && teacher.rounds === 0 && teacher.earlier.length === 0 && teacher.tasks.length === 0;
  const gathering = isGathering && h("section", { class: "sheet" }, ctrl.invitation?.view());
  return h(
    "div",
    { class: "dashboard" },
    h("div", { class: "heading" }, h("h2", {}, title), tools),
    h("div", {}, gathering, contestSection(ctrl, teacher), tasksSection(ctrl, teacher)),
    h("div", {}, pupilsSection(ctrl, teacher, present), resultsSection(room, teacher)),
  );
}
