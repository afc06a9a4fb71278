// A class as its teacher sees it.

import { askFirst, moreButton } from "../../shared/dialog.js";
import { html } from "../../shared/dom.js";
import { row } from "../../shared/forms.js";
import { tool } from "../../shared/icons.js";
import { word } from "../../shared/shell.js";
import { fetchJson } from "../client.js";
import { showInvitation, showPrivateLink, spacedCode, standingInvitation } from "../invitation.js";
import { visit } from "../places.js";
import { forgetSeat } from "../seats.js";
import { contestSection } from "./contest.js";
import { order } from "./instruct.js";
import { pupilsSection } from "./pupils.js";
import { resultsSection } from "./results.js";
import { tasksSection } from "./tasks.js";

/** @import { Room } from "../room.js" */
/** @import { ClassView, TeacherView } from "../../../types/api.js" */
/** @import { Seen } from "../../../types/page.js" */

/**
 * @param {Room} room
 * @param {Seen & ClassView} view
 * @param {TeacherView} teacher
 */
export function dashboard(room, { code, is_open, present }, teacher) {
  const title = `${word("class")} ${spacedCode(code)}`;
  const privateLink = () => showPrivateLink(word("teacher-link"), word("teacher-link-how"), room);
  const tools = row(
    tool("together", word("show-code"), () => showInvitation(title, code)),
    tool("door", word(is_open ? "close-door" : "open-door"), () => order(room, { do: "door", open: !is_open })),
    tool("send", word("teacher-link"), privateLink),
    moreButton([
      { icon: "list", label: word("leave"), act: () => visit() },
      { icon: "delete", label: word("delete-class"), act: () => deleteClass(room) },
    ]),
  );
  const isGathering = is_open && teacher.rounds === 0 && teacher.earlier.length === 0 && teacher.tasks.length === 0;
  return html(
    "div",
    { class: "dashboard" },
    html("div", { class: "heading" }, html("h2", {}, title), tools),
    html(
      "div",
      {},
      isGathering && html("section", { class: "sheet" }, standingInvitation(code)),
      contestSection(room, teacher),
      tasksSection(room, teacher),
    ),
    html("div", {}, pupilsSection(room, teacher, present), resultsSection(room, teacher)),
  );
}

/** @param {Room} room */
function deleteClass({ code, token }) {
  askFirst(word("delete-class"), [word("delete-class-ask")], word("cancel"), async () => {
    await fetchJson(`classes/${code}/delete`, { body: {}, token });
    forgetSeat(code);
    await visit();
  });
}
