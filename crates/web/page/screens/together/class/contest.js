// Pairing: the kind of contest, its rounds, and the forms for both.

import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { BoardChoice, startOf } from "../../../ui/board-choice.js";
import { clockFields, clockTermsOf, clockTermsText } from "../../../ui/clock-choice.js";
import { openDialog } from "../../../ui/dialog.js";
import { field, folded, form, options, select, tick } from "../../../ui/form.js";
import { tool } from "../../../ui/icons.js";
import { button, row } from "../../../ui/parts.js";
import { boards, showEarlierGames } from "./boards.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { TeacherView } from "../../../../types/api.js" */

const SYSTEMS = /** @type {const} */ (["free", "round-robin", "swiss"]);

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 * @param {number[]} present
 */
export function contestSection(ctrl, teacher, present) {
  const { system, board, clock, rounds, is_complete, byes, tables } = teacher;
  const isFree = system === "free";
  const terms = [board, clock && clockTermsText(clock), !isFree && `${word("round")} ${rounds}`];
  const hasUnfinished = tables.some(({ winner }) => winner === null);
  const waits = !isFree && hasUnfinished;
  const free = teacher.pupils.filter(({ is_free }) => is_free);
  const comeBack = teacher.pupils.filter(({ id, away }) => away && present.includes(id));
  const offline = teacher.pupils.filter(({ id, has_device, away }) => has_device && !away && !present.includes(id));
  const warning = `${word("offline-pupils")} ${offline.map(({ name }) => name).join(", ")}`;
  const pair = h("button", { class: "primary", disabled: waits }, word(isFree ? "pair-all" : "next-round"));
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, word(`system-${system}`), h("small", {}, terms.filter(Boolean).join(" · "))),
    is_complete && h("p", { class: "praise" }, word("tournament-over")),
    row(
      !is_complete && form(() => ctrl.order({ do: "round" }), {}, pair),
      (isFree || (rounds > 0 && free.length > 1)) && button(word("pair-two"), () => choosePair(ctrl, teacher)),
      button(word("new-contest"), () => chooseContest(ctrl, teacher, hasUnfinished)),
    ),
    !waits && !is_complete && offline.length > 0 && h("p", { class: "note" }, warning),
    comeBack.length > 0 &&
      row(
        h("p", { class: "warning" }, word("away-but-online")),
        comeBack.map(({ id, name }) =>
          button(`${name}: ${word("mark-here").toLowerCase()}`, () =>
            ctrl.order({ do: "away", pupil: id, away: false }),
          ),
        ),
      ),
    boards(ctrl, tables),
    waits && h("p", { class: "note" }, word("round-waits")),
    byes.length > 0 && h("p", {}, `${word("bye")}: ${byes.join(", ")}`),
    rounds > 1 && tool("list", word("earlier-rounds"), () => showEarlierGames(ctrl).catch(report)),
  );
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 */
function choosePair(ctrl, { pupils }) {
  const free = pupils.filter(({ is_free }) => is_free).map(({ id, name }) => ({ value: String(id), look: name }));
  const pair = [0, 1].map((index) => (free[index] ?? free[0])?.value ?? "0");
  const choice = (/** @type {number} */ index) =>
    field(
      word("name"),
      select(free, pair[index], (id) => (pair[index] = id)),
    );
  const submit = () => ctrl.instruct({ do: "pair", pupils: [Number(pair[0]), Number(pair[1])] });
  openDialog({
    title: word("pair-two"),
    view: () => row(choice(0), choice(1)),
    action: { label: word("begin"), submit },
  });
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 * @param {boolean} hasUnfinished
 */
function chooseContest(ctrl, teacher, hasUnfinished) {
  const { library, preferences } = ctrl.app;
  const board = new BoardChoice(library, "paper");
  const choices = { ...preferences.gameChoices(), timed: false, system: teacher.system };
  const systems = SYSTEMS.map((value) => ({ value, look: word(`system-${value}`) }));
  /** @type {{ isDouble?: boolean }} Until she chooses, it goes by the board. */
  const rounds = {};
  const isDouble = () => rounds.isDouble ?? (choices.system !== "free" && board.board === "paper");
  const submit = async () => {
    const { position } = (await startOf(board.take())).view;
    await ctrl.instruct({
      do: "begin",
      system: choices.system,
      position,
      clock: clockTermsOf(choices),
      is_double: isDouble(),
    });
  };
  const losses = [word("new-table"), hasUnfinished && word("calls-off")].filter(Boolean).join(" ");
  const view = () => [
    teacher.rounds > 0 && h("p", { class: "warning" }, losses),
    options(word("system"), systems, choices.system, (system) => (choices.system = system)),
    h("p", { class: "note" }, word(`system-${choices.system}-how`)),
    board.usualView(),
    tick(word("two-games"), isDouble(), (wanted) => (rounds.isDouble = wanted)),
    clockFields(choices),
    folded(word("more"), board.rareView()),
  ];
  openDialog({ title: word("new-contest-title"), view, action: { label: word("begin"), submit } });
}
