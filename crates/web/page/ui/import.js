// Brings in a record or a backup: typed, pasted, dropped or chosen as a file. One of several games is offered as a list.

import { Refusal } from "../lib/backend.js";
import { call } from "../lib/calls.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { HEAD_LENGTH, MAX_BACKUP_BYTES, isBackup, restoreBackup } from "../library/backup.js";
import { idOf } from "../library/games.js";
import { Cards } from "./cards.js";
import { closeDialog, openDialog, submitDialog } from "./dialog.js";
import { field, textArea } from "./form.js";

/** @import { Receipt } from "../library/games.js" */
/** @import { Contents, Document, Found } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

/**
 * @param {File | string} content
 * @returns {Promise<Document>}
 */
async function documentOf(content) {
  if (new Blob([content]).size > language.words.max_record) throw new Refusal(language.words.too_large);
  if (typeof content === "string") return { text: content };
  // The controller finds the encoding, so the bytes go as they are.
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([content]));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return { file: String(reader.result).split(",")[1] ?? "" };
}

/**
 * @param {App} app
 * @param {File | string} content
 */
export async function openContent(app, content) {
  const blob = new Blob([content]);
  if (isBackup(await blob.slice(0, HEAD_LENGTH).text())) {
    if (blob.size > MAX_BACKUP_BYTES) throw new Refusal(word("backup-damaged"));
    return showReceipts(app, await restoreBackup(app.games, await blob.text()), word("restored"));
  }
  const document = await documentOf(content);
  const contents = await call({ call: "read", document });
  if (contents.games.length > 1) return showCollection(app, contents);
  const [found] = contents.games;
  const { sessions } = app;
  await offering(app, found, () => (found.record ? sessions.arrive(document) : sessions.study(arrivalOf(found, 0))));
}

/**
 * Opens a game, with the other ways to read it on offer.
 * @param {App} app
 * @param {Found} found
 * @param {() => Promise<unknown>} open
 */
function offering({ sessions }, { alternatives, state }, open) {
  return sessions.assumption.offer(alternatives, idOf(state.game), open);
}

/**
 * @param {App} app
 * @param {Receipt[]} receipts
 * @param {string} [heading]
 */
async function showReceipts({ router, library }, receipts, heading) {
  const counts = /** @type {const} */ (["added", "extended", "had-already", "no-room", "left-out"]).map((kind) => {
    const count = receipts.filter(({ outcome }) => outcome === kind).length;
    return (count > 0 || kind === "added") && `${word(kind)}: ${count}.`;
  });
  library.tab.set("imported", [heading, ...counts].filter(Boolean).join(" "));
  await router.go("games");
}

/**
 * A game takes its place in the list by the day on which it was played, and a record as the latest to be opened.
 * @param {Found} found
 * @param {number} index Those that tie keep the order of the file.
 */
function arrivalOf({ state, record }, index) {
  const now = Date.now();
  const moment = !record && state.game.date ? Math.min(now, Date.parse(`${state.game.date}T23:59`)) : now;
  return { state, facts: { isRecord: record, updated: Math.max(1, moment - index) } };
}

/**
 * @param {App} app
 * @param {Contents} contents
 */
function showCollection(app, { games, notes }) {
  const cards = new Cards();
  const states = games.map(({ state }) => state);
  const open = async (/** @type {Found} */ found) => {
    closeDialog();
    await offering(app, found, () => app.sessions.study(arrivalOf(found, 0))).catch(report);
  };
  const listed = (/** @type {number} */ index) => ({ title: games[index].title, open: () => open(games[index]) });
  openDialog({
    title: `${word("collection")}: ${games.length}`,
    sync: () => cards.sync(states),
    view: () => [notes.map((note) => h("p", { class: "note" }, note)), cards.view(app.preferences, states, listed)],
    action: {
      label: word("add-all"),
      submit: async () => showReceipts(app, await app.games.takeIn(games.map(arrivalOf))),
    },
  });
}

/** @param {App} app */
export function showImport(app) {
  /** @type {{ text: string, file?: File }} */
  const entry = { text: "" };
  const submit = () => {
    const { file, text } = entry;
    // A file that is refused must not stand in the way of text that is typed next.
    entry.file = undefined;
    return openContent(app, file ?? text);
  };
  const onchange = async (/** @type {any} */ { target }) => {
    entry.file = target.files[0];
    if (entry.file) await submitDialog();
    target.value = "";
  };
  const view = () => [
    field(
      word("import-how"),
      textArea(entry.text, (typed) => (entry.text = typed), { spellcheck: "false" }),
    ),
    field(word("file"), h("input", { type: "file", onchange })),
  ];
  openDialog({ title: word("import"), view, action: { label: word("open"), submit } });
}
