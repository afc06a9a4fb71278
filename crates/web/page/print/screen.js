// The screen that makes PDFs.

import { isStatic, sendOrder } from "../shared/backend.js";
import { boardFields } from "../shared/board-choice.js";
import { byId, download, field, fill, html, numberInput, select } from "../shared/dom.js";
import { explain } from "../shared/notices.js";
import { ownAddress } from "../shared/share.js";
import { newSeed, shell, word } from "../shared/shell.js";
import { kept } from "../shared/storage.js";
import { game, loadGame } from "../shared/tables.js";

/** @import { PrintKind } from "../../types/api.js" */
/** @import { Screen } from "../../types/page.js" */

/** @type {PrintKind[]} */
const KINDS = ["kit", "rules", "board", "sheet", "puzzles", "game"];
const USUAL_PUZZLES = 12;
/** More would keep a phone busy for too long. */
const MOST_PUZZLES = 120;

/** The game that "This game" means: the one that was on the board last. */
export const printed = { table: game };

const gameTitle = html("p", { class: "title" });
/** @type {{ language: string, element: HTMLElement } | undefined} */
let drawn;

function form() {
  const kinds = KINDS.map((kind) =>
    html("input", { type: "radio", name: "kind", value: kind, checked: kind === "kit" }),
  );
  const kind = () => KINDS[kinds.findIndex(({ checked }) => checked)];
  const board = boardFields("paper");
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  );
  const count = numberInput(USUAL_PUZZLES, 1, MOST_PUZZLES);
  const seed = numberInput(newSeed(), 0, Number.MAX_SAFE_INTEGER);
  /** @type {[string, string][]} */
  const grades = shell.words.grades.map((grade) => [String(grade), "★".repeat(grade)]);
  const grade = select([["0", word("all-grades")], ...grades], "0");
  const address = html("input", {
    type: "url",
    value: kept.get("address", (text) => typeof text === "string") ?? (isStatic && ownAddress()),
  });
  const notes = html("input", { type: "checkbox" });
  const said = html("p", { role: "status" });

  /** @type {[HTMLElement, string[]][]} */
  const groups = [
    [html("div", {}, ...board.fields), ["kit", "board", "sheet"]],
    [
      html(
        "div",
        {},
        html("div", { class: "row" }, field(word("count"), count), field(word("grade"), grade)),
        field(word("seed"), seed),
        field(word("address"), address),
      ),
      ["kit", "puzzles"],
    ],
    [html("div", {}, gameTitle, html("label", { class: "choice" }, notes, word("notes"))), ["game"]],
  ];
  const onchange = () => groups.forEach(([group, users]) => (group.hidden = !users.includes(kind())));
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    kept.set("address", address.value);
    const options = {
      letter: paper.value === "letter",
      seed: seed.valueAsNumber,
      count: count.valueAsNumber,
      grade: Number(grade.value) || null,
      address: address.value || null,
      notes: notes.checked,
    };
    const subject = kind() === "game" ? { state: printed.table.scene?.state } : { board: board.read() };
    fill(said, [word("working")]);
    try {
      download(`amazons-${kind()}.pdf`, await sendOrder({ lang: shell.language, kind: kind(), options, ...subject }));
      fill(said, []);
    } catch (error) {
      fill(said, [explain(error)]);
    }
  };
  onchange();
  return html(
    "form",
    { class: "printing", onchange, onsubmit },
    html(
      "fieldset",
      {},
      html("legend", {}, html("h2", {}, word("print-what"))),
      ...KINDS.map((name, index) => html("label", { class: "choice" }, kinds[index], word(`print-${name}`))),
    ),
    html(
      "div",
      {},
      ...groups.map(([group]) => group),
      field(word("paper-size"), paper),
      html("button", { class: "primary" }, word("download")),
      said,
    ),
  );
}

/** It has no scene, so its form is drawn once and keeps what is typed into it. @type {Screen} */
export const print = {
  table: () => undefined,
  async enter() {
    if (!printed.table.scene) await loadGame(game.mode);
    if (drawn?.language !== shell.language) drawn = { language: shell.language, element: form() };
    fill(gameTitle, [printed.table.scene?.title]);
    fill(byId("panel"), [drawn.element]);
  },
  controls: () => [],
  panel: () => [],
};
