// The screen that makes PDFs.

import { ownAddress } from "../shared/address.js";
import { isStatic, sendOrder } from "../shared/backend.js";
import { boardFields } from "../shared/board-choice.js";
import { download, fill, html } from "../shared/dom.js";
import { applies, field, folded, form, numberInput, options, part, row, select, tickField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { explain } from "../shared/notices.js";
import { newSeed, shell, word } from "../shared/shell.js";
import { kept } from "../shared/storage.js";
import { game, loadGame } from "../shared/tables.js";

/** @import { IconName } from "../shared/icons.js" */
/** @import { PrintKind, PrintOptions } from "../../types/api.js" */
/** @import { Screen } from "../../types/page.js" */

/** @type {[PrintKind, IconName][]} */
const KINDS = [
  ["kit", "learn"],
  ["rules", "rules"],
  ["board", "play"],
  ["sheet", "games"],
  ["puzzles", "solve"],
  ["game", "look"],
];
const WITH_BOARD = ["kit", "board", "sheet"];
const WITH_PUZZLES = ["kit", "puzzles"];
const USUAL_PUZZLES = 12;
/** More would keep a phone busy for too long. */
const MOST_PUZZLES = 120;

/** The game that "This game" means: the one that was on the board last. */
export const printed = { table: game };

const gameTitle = html("p", { class: "note" });
/** @type {{ language: string, element: HTMLElement } | undefined} */
let drawn;

/** Its form is drawn once, and keeps what is typed into it. @type {Screen} */
export const print = {
  async enter() {
    if (drawn?.language !== shell.language) drawn = { language: shell.language, element: orderForm() };
    if (!printed.table.scene) {
      printed.table = game;
      await loadGame(game.mode);
    }
    fill(gameTitle, [printed.table.scene?.title]);
  },
  panel: () => [drawn?.element],
};

function orderForm() {
  const kind = options(
    word("print-what"),
    KINDS.map(([name, drawing]) => [name, icon(drawing), word(`print-${name}`)]),
    "kit",
  );
  kind.element.classList.add("tiles");
  const board = boardFields("paper");
  const usualBoards = part(board.usual);
  const puzzles = puzzleFields();
  const notes = html("input", { type: "checkbox" });
  const gameFields = part(gameTitle, tickField(notes, word("notes")));
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
    /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  );
  const said = html("p", { role: "status" });

  const draw = () => {
    for (const fields of [usualBoards, board.rare]) applies(fields, WITH_BOARD.includes(kind.value()));
    for (const fields of [puzzles.usual, puzzles.rare]) applies(fields, WITH_PUZZLES.includes(kind.value()));
    applies(gameFields, kind.value() === "game");
  };
  const submit = async () => {
    const name = kind.value();
    const choices = { letter: paper.value === "letter", notes: notes.checked, ...puzzles.take() };
    const state = name === "game" ? printed.table.scene?.state : undefined;
    const order = { lang: shell.language, kind: name, options: choices, state };
    fill(said, [word("working")]);
    try {
      const pdf = await sendOrder({ ...order, board: WITH_BOARD.includes(name) ? board.take() : undefined });
      download(`amazons-${name}.pdf`, pdf);
      fill(said, []);
    } catch (error) {
      fill(said, [explain(error)]);
    }
  };
  draw();
  const more = folded(word("more"), board.rare, puzzles.rare, field(word("paper-size"), paper));
  const send = html("button", { class: "primary" }, word("download"));
  const element = form(submit, kind.element, html("div", {}, usualBoards, puzzles.usual, gameFields, more, send, said));
  element.classList.add("printing");
  element.addEventListener("change", draw);
  return element;
}

function puzzleFields() {
  const count = numberInput(USUAL_PUZZLES, 1, MOST_PUZZLES);
  const seed = numberInput(newSeed(), 0, Number.MAX_SAFE_INTEGER);
  /** @type {[string, string][]} */
  const grades = shell.words.grades.map((grade) => [String(grade), "★".repeat(grade)]);
  const grade = select([["0", word("all-grades")], ...grades], "0");
  const address = html("input", {
    type: "url",
    value: kept.get("address", (text) => typeof text === "string") ?? (isStatic && ownAddress()),
  });
  const usual = part(row(field(word("count"), count), field(word("grade"), grade)));

  /** @returns {Pick<PrintOptions, "seed" | "count" | "grade" | "address">} */
  const take = () => {
    if (usual.disabled) return { seed: 0, count: null, grade: null, address: null };
    kept.set("address", address.value);
    return {
      seed: seed.valueAsNumber,
      count: count.valueAsNumber,
      grade: Number(grade.value) || null,
      address: address.value || null,
    };
  };
  return { usual, rare: part(field(word("seed"), seed), field(word("address"), address)), take };
}
