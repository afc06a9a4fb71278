// The settings: language, colours, the board's look and sound.

import { dialog, isDialogOpen } from "../shared/dialog.js";
import { html } from "../shared/dom.js";
import { options } from "../shared/forms.js";
import { report } from "../shared/notices.js";
import { CHOICES, prefer, preference } from "../shared/preferences.js";
import { shell, word } from "../shared/shell.js";

/** @import { WordKey } from "../../types/api.js" */

export function showSettings() {
  const languages = options(word("language"), shell.words.languages, shell.language, translate);
  const keys = html("p", { class: "keys" }, word("keys"));
  dialog(word("settings"), [languages.element, setting("look"), setting("theme"), setting("sound"), keys]);
}

/** @param {string} language */
async function translate(language) {
  await shell.translate(language).catch(report);
  if (isDialogOpen()) showSettings();
}

/** @param {keyof typeof CHOICES} name */
function setting(name) {
  /** @type {[string, string][]} */
  const choices = CHOICES[name].map((choice) => [choice, word(/** @type {WordKey} */ (`${name}-${choice}`))]);
  const choose = (/** @type {string} */ choice) => {
    prefer(name, choice);
    shell.render();
  };
  return options(word(name), choices, preference(name), choose).element;
}
