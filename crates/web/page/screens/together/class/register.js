// A class's register, and the way into it for homework that children have sent.

import { call } from "../../../lib/calls.js";
import { h } from "../../../lib/dom.js";
import { language, word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { redraw } from "../../../lib/redraw.js";
import { bitsOf, courseTitle } from "../../../rooms/marks.js";
import { openDialog } from "../../../ui/dialog.js";
import { field, select, textArea } from "../../../ui/form.js";
import { hasUnreadResult, readResults } from "../../../ui/homework-result.js";
import { button, row } from "../../../ui/parts.js";
import { isSolved } from "../../../library/progress.js";
import { Refusal } from "../../../lib/backend.js";
import { saveReport } from "./results.js";

/** @import { Room } from "../../../rooms/room.js" */
/** @import { Result } from "../../../ui/homework-result.js" */
/** @import { Member, RegisterView, TeacherView } from "../../../../types/api.js" */

/** What is chosen in place of a pupil, for a result that is to be left out. */
const NOBODY = "nobody";

/** @param {Room} room */
export async function showRegister(room) {
  /** @type {RegisterView} */
  const register = await room.ask("register");
  const view = () => [
    row(
      button(word("print-standings"), () => saveReport(room, "register.pdf")),
      button(word("save-csv"), () => saveReport(room, "register.csv")),
      button(word("paste-homework"), () => pasteHomework(room)),
    ),
    h("div", { class: "register", tabindex: 0, role: "group", "aria-label": word("register") }, table(room, register)),
    h("p", { class: "note" }, word("register-how")),
  ];
  openDialog({ title: word("register"), view, kind: "wide" });
}

/**
 * @param {Room} room
 * @param {RegisterView} register
 */
function table(room, { days, tasks, lines }) {
  const dates = days.map((day) =>
    new Date(day).toLocaleDateString(language.code, { timeZone: "UTC", day: "numeric", month: "numeric" }),
  );
  const headings = [word("column-name"), ...dates, ...tasks, word("register-misses")];
  const line = (/** @type {RegisterView["lines"][number]} */ { pupil, name, came, solved, misses }) => {
    const presence = came.map((checked, index) => {
      const onchange = async (/** @type {any} */ { target }) => {
        const wanted = target.checked;
        came[index] = wanted;
        await room.act("instruct", { do: "attend", pupil, day: days[index], came: wanted }).catch((error) => {
          came[index] = !wanted;
          report(error);
        });
        redraw();
      };
      return h("td", {}, h("input", { type: "checkbox", checked, onchange, "aria-label": `${name}, ${dates[index]}` }));
    });
    const counts = solved.map((count) => h("td", {}, count === null ? "—" : String(count)));
    return h("tr", { key: pupil }, h("th", { scope: "row" }, name), presence, counts, h("td", {}, misses));
  };
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines.map(line)));
}

/** @param {Room} room */
function teacherOf({ view }) {
  return /** @type {TeacherView} */ (view?.room === "class" && view.teacher);
}

/**
 * Takes any number of results at once. Each goes to the pupil of its name, unless the teacher chooses another.
 * @param {Room} room
 */
export function pasteHomework(room) {
  const { pupils } = teacherOf(room);
  const pasted = { text: "", results: /** @type {(Result & { pupil: string })[]} */ ([]) };
  const read = (/** @type {string} */ text) => {
    pasted.text = text;
    pasted.results = readResults(text).map((result) => ({ ...result, pupil: namesake(result.name, pupils) }));
    redraw();
  };
  const names = [
    { value: "", look: "…" },
    ...pupils.map(({ id, name }) => ({ value: String(id), look: name })),
    { value: NOBODY, look: word("skip") },
  ];
  const line = (/** @type {Result & { pupil: string }} */ result) => {
    const { code, name, marks } = result;
    const label = [name, courseTitle(code) || code, `${marks.filter(isSolved).length} / ${marks.length}`];
    return field(
      label.filter(Boolean).join(" · "),
      select(names, result.pupil, (pupil) => (result.pupil = pupil)),
    );
  };
  const submit = async () => {
    if (pasted.results.length === 0) throw new Refusal(word("no-results"));
    if (pasted.results.some(({ pupil }) => !pupil)) throw new Refusal(word("whose-result"));
    for (const { code, pupil, marks } of pasted.results.filter(({ pupil }) => pupil !== NOBODY)) {
      const task = await homeworkTask(room, code);
      await room.act("instruct", { do: "mark", task, pupil: Number(pupil), marks: bitsOf(marks) });
    }
    setTimeout(() => showRegister(room).catch(report));
  };
  const view = () => [
    field(word("paste-homework-how"), textArea(pasted.text, read, { rows: 5 })),
    pasted.results.map(line),
    hasUnreadResult(pasted.text) && h("p", { class: "warning" }, word("unread-result")),
  ];
  openDialog({ title: word("paste-homework"), view, action: { label: word("to-register"), submit } });
}

/**
 * The pupil who has just this name, unless it may also be the beginning of another's.
 * @param {string} typed
 * @param {Member[]} pupils
 */
function namesake(typed, pupils) {
  const plain = (/** @type {string} */ name) => `${name.toLowerCase().replace(/ё/g, "е").replace(/\./g, "")} `;
  const [only, other] = pupils.filter(({ name }) => plain(name).startsWith(plain(typed)));
  return only && !other ? String(only.id) : "";
}

/**
 * The number of the class's task with this code. Homework that went home as a link alone is set now.
 * @param {Room} room
 * @param {string} code
 */
async function homeworkTask(room, code) {
  const find = () => teacherOf(room).tasks.find((task) => task.code === code)?.id;
  if (find() === undefined) {
    const set = courseTitle(code) ? { positions: [] } : await call({ call: "set", puzzles: { code } });
    await room.act("instruct", { ...set, do: "assign", code, is_for_home: true });
  }
  return find();
}
