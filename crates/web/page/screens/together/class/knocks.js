// The devices that wait at a class's door. Nobody comes in but by the teacher's word.

import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { openDialog, showMenu } from "../../../ui/dialog.js";
import { field, select } from "../../../ui/form.js";
import { button, row } from "../../../ui/parts.js";
import { askName } from "./pupils.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Admission, KnockView, SeatToGive, TeacherView } from "../../../../types/api.js" */
/** @typedef {"new" | "back" | "rival" | "similar" | "removed" | "online"} Case The last four need a look of their own. */

/**
 * @param {KnockView} knock
 * @param {number[]} present
 * @returns {Case}
 */
function caseOf({ pupil, has_rival, was_removed, may_mean }, present) {
  if (has_rival) return "rival";
  if (may_mean.length > 0) return "similar";
  if (pupil === null) return "new";
  return was_removed ? "removed" : present.includes(pupil) ? "online" : "back";
}

/**
 * @param {KnockView} knock
 * @returns {Admission}
 */
function asAsked({ id, name, pupil }) {
  return { knock: id, seat: pupil === null ? { new: name } : { of: pupil } };
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 * @param {number[]} present
 */
export function knocksSection(ctrl, teacher, present) {
  const { knocks } = teacher;
  if (knocks.length === 0) return null;
  const item = (/** @type {KnockView} */ knock) => {
    const kind = caseOf(knock, present);
    const names = kind === "similar" ? knock.may_mean.join(", ") : "";
    const content = [titleOf(knock), h("small", {}, `${word(`knock-${kind}`)} ${names}`.trim())];
    const entry = button("knock", () => showActions(ctrl, teacher, knock), {}, content);
    return h("li", { key: knock.id, class: kind !== "new" && kind !== "back" && "doubtful" }, entry);
  };
  const admitAll = (/** @type {"new" | "back"} */ kind) => {
    const admissions = knocks.filter((knock) => caseOf(knock, present) === kind).map(asAsked);
    const label = `${word(`admit-${kind}`)} (${admissions.length})`;
    const admit = () => ctrl.order({ do: "admit", admissions });
    return admissions.length > 0 && button(label, admit, { class: "primary", key: kind });
  };
  const turnAllAway = () => ctrl.order({ do: "door", open: false });
  return h(
    "section",
    { class: "sheet knocks", key: "knocks" },
    h("h2", {}, `${word("knocks")}: ${knocks.length}`),
    row(admitAll("new"), admitAll("back"), button(word("turn-all-away"), turnAllAway, { key: "away" })),
    h("ul", { class: "pupils" }, ...knocks.map(item)),
  );
}

/** @param {KnockView} knock */
function titleOf({ number, name }) {
  return `${name} · ${word("number-sign")}${number}`;
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 * @param {KnockView} knock
 */
function showActions(ctrl, { pupils }, knock) {
  const admit = (/** @type {SeatToGive} */ seat) =>
    ctrl.instruct({ do: "admit", admissions: [{ knock: knock.id, seat }] });
  const isNew = knock.pupil === null;
  const owner = pupils.find(({ id }) => id === knock.pupil);
  const choosePupil = () => {
    const choice = { id: String(pupils[0].id) };
    const names = pupils.map(({ id, name }) => ({ value: String(id), look: name }));
    const view = () =>
      field(
        word("whose-seat"),
        select(names, choice.id, (id) => (choice.id = id)),
      );
    openDialog({
      title: titleOf(knock),
      view,
      action: { label: word("admit"), submit: () => admit({ of: Number(choice.id) }) },
    });
  };
  showMenu(titleOf(knock), [
    {
      icon: "door",
      label: isNew ? word("admit") : `${word("admit-to-seat")} ${owner?.name ?? knock.name}`,
      act: () => ctrl.order({ do: "admit", admissions: [asAsked(knock)] }),
    },
    {
      icon: "edit",
      label: word(isNew ? "admit-renamed" : "admit-namesake"),
      act: () => askName(word("admit"), knock.name, (name) => admit({ new: name })),
    },
    pupils.length > 0 && { icon: "list", label: word("admit-as-listed"), act: choosePupil },
    { icon: "close", label: word("turn-away"), act: () => ctrl.order({ do: "turn-away", knocks: [knock.id] }) },
  ]);
}
