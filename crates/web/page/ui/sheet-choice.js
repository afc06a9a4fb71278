// The choice of a sheet of puzzles. Its fields and its code always agree: a change to either is carried to the other.

import { call, newSheetSeed } from "../lib/calls.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { explain } from "../lib/notices.js";
import { Task } from "../lib/task.js";
import { field, numberInput, select, textInput } from "./form.js";
import { button, refusal, row } from "./parts.js";

/** @import { Choice, PuzzleBoard, PuzzlePhase } from "../../types/api.js" */

/**
 * The grades that a phase has puzzles of: in one theme, or else in any.
 * @param {PuzzlePhase} phase
 * @param {string | null} theme
 */
export function gradesOf({ themes }, theme) {
  const chosen = themes.filter(({ code }) => code === theme);
  const offered = (chosen.length > 0 ? chosen : themes).flatMap(({ grades }) => grades);
  return language.words.grades.filter((grade) => offered.includes(grade));
}

export class SheetChoice {
  /** @type {Task<void>} */
  #asking = new Task({ isQuiet: true });
  /** The last code that was sound. */
  sound = String(newSheetSeed());

  /**
   * @param {object} settings
   * @param {string} [settings.code] The sheet to start with. Otherwise it is a new one, with `count` puzzles.
   * @param {number} settings.count
   * @param {number} settings.most
   * @param {(code: string) => unknown} [settings.onsheet] Hears each new sheet.
   */
  constructor({ code, count, most, onsheet }) {
    this.most = most;
    this.onsheet = onsheet;
    /** @type {Choice} */
    this.choice = { count, grade: null, theme: null };
    /** What the two fields that are typed into show. */
    this.typed = { code: code ?? "", count: String(count) };
    this.#ask(code ?? this.sound, code ? undefined : this.choice);
  }

  /** The code, once the last change has been answered. If the connection was lost meanwhile, it asks again. */
  async take() {
    await this.#asking.ended;
    const { code } = this.typed;
    const isCodeNew = code !== "" && code !== this.sound;
    if (isCodeNew) this.#ask(code);
    else if (this.#asking.error) this.#ask(this.sound, this.choice);
    await this.#asking.ended;
    if (this.#asking.error) throw this.#asking.error;
    return { code: this.sound };
  }

  view() {
    const { grades, puzzle_boards: boards } = language.words;
    const { choice, typed } = this;
    const board = boards.find(({ code }) => code === choice.board) ?? boards[0];
    const phase = board.phases.find(({ code }) => code === choice.phase) ?? board.phases[board.phases.length - 1];
    const onOffer = gradesOf(phase, choice.theme);
    const stars = grades.map((each) => ({
      value: String(each),
      look: "★".repeat(each),
      disabled: !onOffer.includes(each),
    }));
    const named = (/** @type {{ code: string, name: string }} */ { code, name }) => ({ value: code, look: name });
    const count = numberInput(typed.count, (text) => this.#typeCount(text), 1, this.most);
    const grade = select([{ value: "0", look: word("all-grades") }, ...stars], String(choice.grade ?? 0), (value) =>
      this.#change({ grade: Number(value) || null }),
    );
    const size = select(boards.map(named), board.code, (code) =>
      this.#change({ board: /** @type {PuzzleBoard["code"]} */ (code) }),
    );
    const theme = select(
      [{ value: "", look: word("all-themes") }, ...phase.themes.map(named)],
      choice.theme ?? "",
      (code) => this.#change({ theme: code || null }),
    );
    const phases = board.phases.map(({ code }) => ({ value: code, look: word(`phase-${code}`) }));
    const part = select(phases, phase.code, (code) =>
      this.#change({ phase: /** @type {PuzzlePhase["code"]} */ (code) }),
    );
    const code = textInput(typed.code, (text) => (typed.code = text), {
      required: true,
      onchange: () => this.#ask(typed.code),
    });
    return h(
      "div",
      { class: "sheet-fields" },
      row(field(word("count"), count), field(word("grade"), grade)),
      row(field(word("puzzle-board"), size), field(word("puzzle-theme"), theme)),
      phases.length > 1 && h("div", { key: "phase", class: "row" }, field(word("phase"), part)),
      row(
        field(word("sheet-code"), code),
        button(word("other-puzzles"), () => this.#ask(String(newSheetSeed()), choice)),
      ),
      refusal(this.#asking.error !== undefined && explain(this.#asking.error)),
    );
  }

  /** @param {string} text */
  #typeCount(text) {
    this.typed.count = text;
    const count = Number(text);
    if (Number.isInteger(count) && count >= 1 && count <= this.most) this.#change({ count });
  }

  /** @param {Partial<Choice>} change */
  #change(change) {
    this.choice = { ...this.choice, ...change };
    this.#ask(this.sound, this.choice);
  }

  /**
   * @param {string} code
   * @param {Choice} [change]
   */
  #ask(code, change) {
    const before = { ...this.typed };
    this.#asking.start(code, async (signal) => {
      const sheet = await call({ call: "sheet", code, change });
      if (signal.aborted) return;
      this.sound = sheet.code;
      this.choice = sheet.choice;
      // What has been typed meanwhile stays.
      if (this.typed.code === before.code) this.typed.code = sheet.code;
      if (this.typed.count === before.count) this.typed.count = String(sheet.choice.count);
      this.onsheet?.(sheet.code);
    });
  }
}
