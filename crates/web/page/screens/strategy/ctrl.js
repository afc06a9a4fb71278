// The screen with a page of advice: "How to win", or the opening on 10×10.

import { sendOrder } from "../../lib/backend.js";
import { download } from "../../lib/browser.js";
import { call } from "../../lib/calls.js";
import { language, word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { OPENING_ADVICE } from "../../lib/router.js";
import { Task } from "../../lib/task.js";

/** @import { StrategyPage } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class StrategyCtrl {
  /** @type {Task<StrategyPage>} */
  page = new Task();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** @returns {"learn"} */
  tab() {
    return "learn";
  }

  get isOpening() {
    return this.place() === OPENING_ADVICE;
  }

  get title() {
    return word(this.isOpening ? "opening-advice" : "strategy");
  }

  /** @returns {string} */
  place() {
    return this.app.library.tab.get("advice") ?? "";
  }

  /** @param {string} [place] */
  enter(place = this.place()) {
    if (place !== this.place()) this.page.cancel();
    this.app.library.tab.set("advice", place);
  }

  sync() {
    const name = this.isOpening ? "opening" : "strategy";
    this.page.want(language.code + name, (signal) => call({ call: name }, signal));
  }

  async print() {
    const board = this.isOpening ? "standard" : "paper";
    const bytes = await sendOrder({ lang: language.code, kind: "strategy", board }).catch(report);
    if (bytes) download(`${word("title")} - ${this.title}.pdf`, bytes);
  }
}
