// Brings in a record: typed, pasted, dropped or chosen as a file. One of several games is offered as a list.

import { Refusal } from "../shared/backend.js";
import { closeDialog, dialog } from "../shared/dialog.js";
import { html } from "../shared/dom.js";
import { field } from "../shared/forms.js";
import { report } from "../shared/notices.js";
import { call, shell, word } from "../shared/shell.js";
import { arrive } from "../shared/tables.js";
import { cardList } from "./cards.js";
import { addAll } from "./transfer.js";

/** @import { Contents, Document } from "../../types/api.js" */

/** What the last import has done, for the list of games to say once. */
export const imported = { summary: "" };

/**
 * @param {File | string} content
 * @returns {Promise<Document>}
 */
export async function documentOf(content) {
  if (new Blob([content]).size > shell.words.max_record) throw new Refusal(shell.words.too_large);
  if (typeof content === "string") return { text: content };
  // The controller finds the encoding, so the bytes go as they are.
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([content]));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return { file: String(reader.result).split(",")[1] ?? "" };
}

/** @param {Document} document */
export async function openDocument(document) {
  const contents = await call({ call: "read", document });
  const isOneRecord = contents.games.length === 1 && contents.games[0].record;
  await (isOneRecord ? arrive(document) : showCollection(contents));
}

/** @param {Contents} contents */
async function showCollection({ games, notes }) {
  const open = (/** @type {string} */ text) => {
    closeDialog();
    arrive({ text }).catch(report);
  };
  const list = await cardList(games.map(({ state, title, sgf }) => ({ state, title, open: () => open(sgf) })));
  const submit = async () => {
    const counts = await addAll(games);
    const kinds = /** @type {const} */ (["added", "had-already", "no-room"]);
    const told = kinds.filter((kind) => kind === "added" || counts[kind] > 0);
    imported.summary = told.map((kind) => `${word(kind)}: ${counts[kind]}.`).join(" ");
    await shell.go("games");
  };
  const remarks = notes.map((note) => html("p", { class: "note" }, note));
  dialog(`${word("collection")}: ${games.length}`, [...remarks, list], { label: word("add-all"), submit });
}

export function importRecord() {
  const text = html("textarea", { rows: 6, spellcheck: "false" });
  const chooser = html("input", { type: "file" });
  const submit = async () => {
    const content = chooser.files?.[0] ?? text.value;
    // A file that is refused must not stand in the way of text that is typed next.
    const document = await documentOf(content).finally(() => (chooser.value = ""));
    await openDocument(document);
  };
  const fields = [field(word("import-how"), text), field(word("file"), chooser)];
  const form = dialog(word("import"), fields, { label: word("open"), submit });
  chooser.addEventListener("change", () => form.dispatchEvent(new Event("submit", { cancelable: true })));
}
