// The section that makes PDFs.

import { isStatic, send } from "./backend.js";
import { byId, download, field, fill, html, numberInput, select } from "./dom.js";
import { boardFields, game, play } from "./play.js";
import { ownAddress } from "./share.js";
import { explain, newSeed, shell, word } from "./shell.js";
import { kept } from "./storage.js";

/** @import { Section } from "./types.js" */

const KINDS = ["kit", "rules", "board", "sheet", "puzzles", "game"];

/** The game that "This game" means: the one that was on the board last. */
export const printed = { table: game };

const gameTitle = html("p", { class: "title" });
/** @type {{ language: string, element: HTMLElement } | undefined} */
let drawn;

function form() {
  const kinds = KINDS.map((kind) =>
    html("input", { type: "radio", name: "kind", value: kind, checked: kind === "kit" }),
  );
  const kind = () => kinds.find(({ checked }) => checked)?.value ?? "kit";
  const board = boardFields("paper");
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  );
  const [count, seed] = [numberInput(12, 1, 120), numberInput(newSeed(), 0, Number.MAX_SAFE_INTEGER)];
  /** @type {[string, string][]} */
  const grades = [1, 2, 3, 4, 5].map((grade) => [String(grade), "★".repeat(grade)]);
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
      download(
        `amazons-${kind()}.pdf`,
        await send("print", { lang: shell.language, kind: kind(), options, ...subject }),
      );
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
      ...kinds.map((input) => html("label", { class: "choice" }, input, word(`print-${input.value}`))),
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

/** It has no scene, so its form is drawn once and keeps what is typed into it. @type {Section} */
export const print = {
  table: null,
  async enter() {
    await play.enter();
    if (drawn?.language !== shell.language) drawn = { language: shell.language, element: form() };
    fill(gameTitle, [printed.table.scene?.title]);
    fill(byId("panel"), [drawn.element]);
  },
  controls: () => [],
  panel: () => [],
};
