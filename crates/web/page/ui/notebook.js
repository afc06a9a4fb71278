// Takes in a game from a notebook, typed or tapped move by move, and has it reviewed.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { explain } from "../lib/notices.js";
import { redraw } from "../lib/redraw.js";
import { Task } from "../lib/task.js";
import { Session } from "../session/session.js";
import { FIRST_GAME, REVIEW } from "../session/sessions.js";
import { dialogs, openDialog } from "./dialog.js";
import { field, options, textArea, worded } from "./form.js";
import { tool } from "./icons.js";
import { refusal, sentence } from "./parts.js";
import { sessionBoard } from "./session-board.js";

/** @import { Source } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

const BOARDS = /** @type {const} */ (["paper", "standard"]);
/** The milliseconds for which typing must stand still before it is read. */
const DELAY = 300;
/** The last word of a text, with any number before it. */
const LAST_MOVE = /(\b\d+\.\s*)?\S+\s*$/;

/** @param {App} app */
export function notebookTool(app) {
  return tool("edit", word("check-notebook"), () => showNotebook(app), { class: "outlined" });
}

/** @param {App} app */
export function showNotebook(app) {
  const notebook = new Notebook(app);
  openDialog({
    title: word("check-notebook"),
    view: () => view(app, notebook),
    action: { label: word("check"), submit: () => app.sessions.arrive({ text: notebook.text }, { place: REVIEW }) },
    kind: "wide",
    onclose: () => notebook.close(),
  });
}

/** The text is the game. The board shows where it has got to, and a move made there is added to it. */
class Notebook {
  text = "";
  /** @type {(typeof BOARDS)[number]} */
  board = "paper";
  /** @type {Task<void>} */
  reading = new Task({ delay: DELAY, isQuiet: true });

  /** @param {App} app */
  constructor({ games }) {
    this.session = new Session(games, { mode: "explore" });
    this.session.onscene = ({ state: { cursor } }, before) => {
      if (!before || cursor.moves.length <= before.cursor.moves.length) return;
      const move = `${cursor.moves.length}. ${cursor.moves[cursor.moves.length - 1].toUpperCase()}`;
      this.text = `${this.text.trimEnd()}\n${move}\n`.trimStart();
      redraw();
    };
    this.type("");
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    /** @type {Source} */
    const start = { game: { ...FIRST_GAME, players: ["human", "human"], board: this.board, seed: 0 } };
    // Until the text has been read, the board is not where the text ends.
    this.session.isLocked = true;
    this.reading.start(text, async (signal) => {
      await this.session.open(text.trim() ? { text } : start);
      this.session.isLocked = signal.aborted;
    });
  }

  /** @param {Notebook["board"]} board */
  chooseBoard(board) {
    this.board = board;
    this.type("");
  }

  takeBack() {
    this.type(this.text.replace(LAST_MOVE, ""));
  }

  close() {
    this.reading.cancel();
    this.session.clear();
  }
}

/**
 * @param {App} app
 * @param {Notebook} notebook
 */
function view(app, notebook) {
  const { session, text, reading } = notebook;
  const { scene } = session;
  const complaint = scene?.view.messages.find(({ tone }) => tone === "refusal")?.text;
  const attributes = { rows: 3, spellcheck: "false", required: true, placeholder: word("notebook-example") };
  const status = h("div", { role: "status" }, scene && sentence(scene.view.status, "turn"));
  const entry = h(
    "div",
    {},
    h(
      "div",
      { class: "scored" },
      status,
      tool("undo", word("undo"), () => notebook.takeBack(), { disabled: !text }),
    ),
    field(
      word("notebook-how"),
      textArea(text, (typed) => notebook.type(typed), attributes),
    ),
    !dialogs.open?.error && refusal(reading.error === undefined ? complaint : explain(reading.error)),
    !text && options(word("board"), worded(BOARDS), notebook.board, (board) => notebook.chooseBoard(board)),
  );
  return h(
    "div",
    { class: "editor" },
    scene ? sessionBoard(app, session, scene, {}) : h("div", { class: "board-holder" }),
    entry,
  );
}
