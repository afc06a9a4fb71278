// Tells whoever has printed names if the paper shows question marks in any.

import { sendOrder } from "../lib/backend.js";
import { language } from "../lib/language.js";
import { notify } from "../lib/notices.js";

/** @param {string[]} names */
export async function tellOfUnprintable(names) {
  const note = new TextDecoder().decode(await sendOrder({ lang: language.code, check_names: names }));
  if (note) notify(note);
}
