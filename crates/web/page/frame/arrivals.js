// What comes into the page from outside: by a link in the address, by a paste or by a drop.

import { isPassing } from "../lib/backend.js";
import { report } from "../lib/notices.js";
import { followRoomLink, hasRoomLink } from "../rooms/links.js";
import { closeDialog, dialogs } from "../ui/dialog.js";
import { openContent } from "../ui/import.js";
import { isInField } from "./keys.js";

/** @import { App } from "../../types/page.js" */

const OWNERS_LINK = /^#owner=(\w+)/;

function clearLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** What the link of the server's owner carries, if the page was opened by that. It leaves the address at once. */
export function takeOwnersSecret() {
  const secret = OWNERS_LINK.exec(location.hash)?.[1];
  if (secret) clearLink();
  return secret;
}

export class Arrivals {
  /** What is being opened is aborted when another link comes. */
  #opening = new AbortController();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Opens the link in the address, if there is one. It stays there for as long as it may yet open.
   * @returns {Promise<boolean>} Whether it is on show.
   */
  async openLink() {
    const { app } = this;
    const link = location.hash.slice(1);
    if (!link) return false;
    this.#opening.abort();
    this.#opening = new AbortController();
    const passed = this.#opening.signal;
    // From then on the tab remembers the game, and a reload must not start it again.
    const onopen = clearLink;
    try {
      await (hasRoomLink(link) ? followRoomLink(app, link, onopen) : app.sessions.arrive({ link }, { onopen }));
      return true;
    } catch (error) {
      if (!isPassing(error)) onopen();
      report(error, isPassing(error) ? { again: () => this.openLink(), passed } : undefined);
      return false;
    }
  }

  listen() {
    addEventListener("hashchange", () => {
      // It may bring a whole library, so the page starts anew.
      if (OWNERS_LINK.test(location.hash)) return location.reload();
      closeDialog();
      this.openLink();
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (text && !dialogs.open && !isInField(event)) this.#open(text);
    });
    // Words that are dragged within the page are being edited.
    let isOwnDrag = false;
    addEventListener("dragstart", () => (isOwnDrag = true));
    addEventListener("dragend", () => (isOwnDrag = false));
    addEventListener("dragover", (event) => isInField(event) || event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file && isInField(event)) return;
      event.preventDefault();
      if (isOwnDrag || (dialogs.open?.action && !file)) return;
      closeDialog();
      this.#open(file ?? event.dataTransfer?.getData("text") ?? "");
    });
  }

  /** @param {File | string} content */
  #open(content) {
    const isRoom = typeof content === "string" && hasRoomLink(content);
    (isRoom ? followRoomLink(this.app, content) : openContent(this.app, content)).catch(report);
  }
}
