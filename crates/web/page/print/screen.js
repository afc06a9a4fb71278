// The screen that makes PDFs.

import { fill, html } from "../shared/dom.js";
import { shell } from "../shared/shell.js";
import { game, loadGame } from "../shared/tables.js";
import { orderForm } from "./form.js";

/** @import { Screen } from "../../types/page.js" */

/** The game that "This game" means: the one that was on the board last. */
export const printed = { table: game };

const gameTitle = html("p", { class: "note" });
/** @type {{ language: string, form: ReturnType<typeof orderForm> } | undefined} */
let drawn;

/** Its form is drawn once for each language. @type {Screen} */
export const print = {
  async enter() {
    if (!printed.table.scene) {
      printed.table = game;
      await loadGame(game.mode);
    }
    if (drawn?.language !== shell.language)
      drawn = { language: shell.language, form: orderForm(gameTitle, () => printed.table.scene?.state) };
    fill(gameTitle, [printed.table.scene?.title]);
    drawn.form.refresh();
  },
  panel: () => [drawn?.form.element],
};
