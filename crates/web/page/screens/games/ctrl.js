// The screen with the earlier games.

import { call, inBatches } from "../../lib/calls.js";
import { dayOf, word } from "../../lib/language.js";
import { notify, report } from "../../lib/notices.js";
import { stateOf } from "../../library/games.js";
import { catchUp } from "../../rooms/filing.js";
import { Cards } from "../../ui/cards.js";

/** @import { App } from "../../../types/page.js" */

export class GamesCtrl {
  cards = new Cards();
  /** What the last import has done. It is said once. */
  imported = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  get saved() {
    return this.app.games.all();
  }

  enter() {
    const { tab } = this.app.library;
    this.imported = tab.get("imported") ?? "";
    tab.set("imported", undefined);
    catchUp(this.app);
  }

  sync() {
    this.cards.sync(this.saved.map((saved) => stateOf(saved)));
  }

  /** @param {string} id */
  open(id) {
    return this.app.sessions.openSaved(id).catch(report);
  }

  /** All the games as one SGF collection. Any that cannot be read are reported. */
  async sgf() {
    await this.app.library.refresh();
    const games = this.saved.map((saved) => ({
      state: stateOf(saved),
      record: saved.isRecord,
      day: dayOf(new Date(saved.updated)),
    }));
    const texts = await inBatches(games, (batch) => call({ call: "collect", games: batch }));
    const leftOut = texts.filter((text) => text === null).length;
    if (leftOut > 0) notify(`${word("left-out")}: ${leftOut}.`);
    return texts.map((text) => text ?? "").join("");
  }
}
