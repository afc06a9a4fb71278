// The rules, to read.

import { dialog } from "./dialog.js";
import { html } from "./dom.js";
import { shell, word } from "./shell.js";

export function showRules() {
  const { introduction, rules, disputes, sizes } = shell.words;
  dialog(word("rules"), [
    html("p", { tabindex: 0 }, introduction.join(" ")),
    html("ol", {}, ...rules.map((rule) => html("li", {}, rule))),
    ...disputes.map(([question, answer]) => html("p", {}, html("b", {}, question), ` ${answer}`)),
    html("p", {}, sizes),
  ]);
}
