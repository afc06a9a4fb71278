// The screen "How to win".

import { sendOrder } from "../../lib/backend.js";
import { download } from "../../lib/browser.js";
import { call } from "../../lib/calls.js";
import { language, word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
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

  sync() {
    this.page.want(language.code, (signal) => call({ call: "strategy" }, signal));
  }

  async print() {
    const bytes = await sendOrder({ lang: language.code, kind: "strategy" }).catch(report);
    if (bytes) download(`${word("title")} - ${word("strategy")}.pdf`, bytes);
  }
}
