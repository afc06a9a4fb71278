// The six meetings: each with its plan, and what can be done with it in one tap.

import { miniature } from "../../board/miniature.js";
import { isStatic } from "../../lib/backend.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { spacedCode } from "../../rooms/links.js";
import { showMenu } from "../../ui/dialog.js";
import { options } from "../../ui/form.js";
import { tool } from "../../ui/icons.js";
import { showHomeworkLink } from "./homework.js";

/** @import { TeacherCtrl } from "./ctrl.js" */
/** @import { Meeting, Stage } from "../../../types/api.js" */

/** @param {TeacherCtrl} ctrl */
export function courseView(ctrl) {
  const { meeting, course } = ctrl;
  if (!course.value || !meeting) return h("section", { class: "course", key: "course", "aria-busy": "true" });
  const tiles = course.value.map(({ topic }, index) => ({
    value: String(index + 1),
    look: [h("b", {}, String(index + 1)), h("span", {}, topic)],
  }));
  return h(
    "section",
    { class: "course", key: "course" },
    options(word("print-course"), tiles, String(ctrl.meetingNumber), (meeting) => ctrl.choose({ meeting }), "meetings"),
    h(
      "article",
      {},
      h("h2", {}, `${word("meeting")} ${ctrl.meetingNumber}. ${meeting.topic}`),
      h("p", {}, meeting.aim),
      h("div", { class: "ways" }, actions(ctrl, meeting)),
      h("p", { role: "status" }, ctrl.saidOf("meeting")),
      h("details", { class: "plan" }, h("summary", {}, word("plan")), plan(meeting)),
    ),
  );
}

/**
 * @param {TeacherCtrl} ctrl
 * @param {Meeting} meeting
 */
function actions(ctrl, { classwork, homework, shown }) {
  const attempt = (/** @type {() => Promise<unknown>} */ work) => ctrl.attempt(work, "meeting");
  const setHomework = (/** @type {string | undefined} */ code) =>
    attempt(async () => {
      if (code) await ctrl.assign(code, homework, true);
      await showHomeworkLink(homework, code !== undefined);
    });
  const send = (/** @type {string | undefined} */ code) => attempt(() => ctrl.sendToClass(code, classwork));
  const outlined = { class: "outlined" };
  return [
    tool("print", word("print"), () => attempt(() => ctrl.printMeeting()), outlined),
    tool("projector", word("projector"), () => attempt(() => ctrl.projectSet(classwork, shown)), outlined),
    !isStatic && tool("together", word("send-to-class"), () => withClass(ctrl, send), outlined),
    tool("send", word("set-homework"), () => withClass(ctrl, setHomework), outlined),
  ];
}

/**
 * Asks which class is meant only if she has several.
 * @param {TeacherCtrl} ctrl
 * @param {(code: string | undefined) => unknown} act
 */
function withClass({ ownClasses }, act) {
  if (ownClasses.length <= 1) return act(ownClasses[0]?.code);
  const item = (/** @type {{ code: string, children: string }} */ { code, children }) => ({
    icon: /** @type {const} */ ("learn"),
    label: [spacedCode(code), children].filter(Boolean).join(" · "),
    act: () => act(code),
  });
  return showMenu(word("which-class"), ownClasses.map(item));
}

/** @param {Meeting} meeting */
function plan({ needs, stages }) {
  return [needs.map((text) => h("p", { class: "note" }, text)), stages.map(stageView)];
}

/** @param {Stage} stage */
function stageView({ title, lines, examples }) {
  const example = (/** @type {Stage["examples"][number]} */ { picture, question, answer }) =>
    h(
      "li",
      {},
      miniature(picture, "notebook"),
      h("p", { class: "ask" }, question),
      h("p", { class: "answer" }, answer),
    );
  return [
    h("h3", {}, title),
    lines.map(([voice, text]) => h("p", { class: voice }, text)),
    examples.length > 0 && h("ul", {}, examples.map(example)),
  ];
}
