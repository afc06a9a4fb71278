// The list of earlier games, to open or delete.

import { dialog } from "../shared/dialog.js";
import { button, html } from "../shared/dom.js";
import { report } from "../shared/notices.js";
import { isRecord, savedGames } from "../shared/saves.js";
import { shell, word } from "../shared/shell.js";
import { kept } from "../shared/storage.js";
import { openSaved } from "../shared/tables.js";

/** @import { Saved } from "../shared/saves.js" */

export function earlierGames() {
  const items = savedGames().map((saved) => item(saved, () => opened.close()));
  const opened = dialog(word("games"), [html("ul", { class: "games" }, ...items)]);
}

/**
 * @param {Saved & { key: string }} saved
 * @param {() => void} close
 */
function item(saved, close) {
  const { key, title, result, updated } = saved;
  const open = () => {
    close();
    openSaved(key).catch(report);
  };
  const remove = () => {
    if (!confirm(`${word("delete")}: ${title}?`)) return;
    kept.set(key, undefined);
    element.remove();
  };
  const when = new Date(updated).toLocaleString(shell.language, { dateStyle: "medium", timeStyle: "short" });
  const entry = button(title, open);
  const details = [when, isRecord(saved) && word("analyse"), result].filter(Boolean);
  entry.append(html("small", {}, details.join(" · ")));
  const element = html("li", {}, entry, button("✕", remove, { "aria-label": `${word("delete")}: ${title}` }));
  return element;
}
