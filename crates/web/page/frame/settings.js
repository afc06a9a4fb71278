// The settings: language, colours, the board's look, sound, and whether the characters speak.

import { speak } from "../lib/calls.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/redraw.js";
import { CHOICES } from "../library/preferences.js";
import { openDialog } from "../ui/dialog.js";
import { options } from "../ui/form.js";

/** @import { WordKey } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

/** @param {App} app */
export function showSettings(app) {
  const setting = (/** @type {keyof typeof CHOICES} */ name) => {
    const choices = CHOICES[name].map((value) => ({ value, look: word(/** @type {WordKey} */ (`${name}-${value}`)) }));
    return options(word(name), choices, app.preferences.get(name), (choice) => app.library.setSetting(name, choice));
  };
  const languages = language.words.languages.map(([value, look]) => ({ value, look }));
  const chosen = { code: language.code };
  const choose = async (/** @type {string} */ code) => {
    chosen.code = code;
    await translate(app, code).catch(report);
    chosen.code = language.code;
    redraw();
  };
  const view = () => [
    options(word("language"), languages, chosen.code, choose),
    setting("look"),
    setting("theme"),
    setting("sound"),
    setting("talk"),
    h("p", { class: "keys" }, word("keys")),
  ];
  openDialog({ title: () => word("settings"), view });
}

/**
 * Puts all of the page into a language.
 * @param {App} app
 * @param {string} code
 */
async function translate({ library, sessions, router }, code) {
  await speak(code);
  const others = Object.values(router.controllers).flatMap((controller) => controller.ownSessions ?? []);
  await Promise.all([
    library.setSetting("language", code),
    ...[...sessions.all, ...others].map((session) => session.look()),
  ]);
}
