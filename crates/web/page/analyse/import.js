// Brings in a record: typed, pasted, dropped or chosen as a file.

import { MAX_BYTES, Refusal } from "../shared/backend.js";
import { dialog } from "../shared/dialog.js";
import { field, html } from "../shared/dom.js";
import { word } from "../shared/shell.js";
import { openRecord } from "../shared/tables.js";

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MAX_BYTES) throw new Refusal(word("too-large"));
  // The controller finds the encoding, so the bytes go as they are, one to a character.
  const bytes = new Uint8Array(await file.arrayBuffer());
  await openRecord({ file: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") });
}

/** @param {string} text A record, or one of our own links. */
export async function openText(text) {
  if (text.length > MAX_BYTES) throw new Refusal(word("too-large"));
  await openRecord({ text });
}

export function importRecord() {
  const text = html("textarea", { rows: 8, spellcheck: "false" });
  const chooser = html("input", { type: "file" });
  chooser.addEventListener("change", () => chooser.form?.requestSubmit());
  const submit = () => {
    const file = chooser.files?.[0];
    // A file that is refused must not stand in the way of text that is typed next.
    return file ? openFile(file).finally(() => (chooser.value = "")) : openText(text.value);
  };
  dialog(word("import"), [field(word("import-how"), text), field(word("file"), chooser)], [word("open"), submit]);
}
