// Saves a backup, and offers to where the browser may forget.

import { isFile } from "../lib/backend.js";
import { download } from "../lib/browser.js";
import { h } from "../lib/dom.js";
import { today, word } from "../lib/language.js";
import { redraw } from "../lib/redraw.js";
import { writeBackup } from "../library/backup.js";
import { button, row } from "./parts.js";

/** @import { Folder } from "../library/folder.js" */

/** A backup is offered once this many games and lessons are in none. */
const WORTH_KEEPING = 5;

export class Backups {
  /** Whether the browser has promised not to clear its storage unasked. */
  #isSafe = false;
  #hasAsked = false;

  /** @param {Folder} folder */
  constructor(folder) {
    this.folder = folder;
    this.games = folder.games;
    this.library = folder.library;
  }

  /** Safari clears a site's storage after a week without a visit, and others when they run short, unless asked not to. */
  async askToPersist() {
    if (this.#hasAsked || this.#earned + this.library.list("seat/").length === 0) return;
    this.#hasAsked = true;
    // eslint-disable-next-line compat/compat -- It is called only where it exists.
    this.#isSafe = Boolean(await navigator.storage?.persist?.().catch(() => false));
    redraw();
  }

  async save() {
    download(`amazons-${today()}.json`, await writeBackup(this.games));
    await this.#putOff();
  }

  /** For a pause: the end of a game or a lesson, or the list of games. */
  offer() {
    const backedUp = this.library.setting("backed-up", Number.isInteger);
    const unsaved = this.#earned - (backedUp ?? 0);
    // The app in one file loses its storage when it is moved, whatever the browser promises, so it says that at once.
    const isDue = isFile
      ? unsaved >= (backedUp === undefined ? 1 : WORTH_KEEPING)
      : !this.#isSafe && !this.folder.isKeeping && unsaved >= WORTH_KEEPING;
    if (!isDue) return null;
    // Only Safari has this, and it keeps the storage of a page on the Home Screen.
    const canInstall = "standalone" in navigator && !navigator.standalone;
    return h(
      "section",
      { class: "backup-offer" },
      h("p", {}, word(isFile ? "games-not-in-file" : "backup-offer"), canInstall && ` ${word("install-offer")}`),
      row(
        button(word("backup"), () => this.save()),
        button(word("not-now"), () => this.#putOff()),
      ),
    );
  }

  get #earned() {
    return this.games.all().length + this.library.list("lesson/").length;
  }

  #putOff() {
    return this.library.setSetting("backed-up", this.#earned);
  }
}
