// What comes into the page from outside: by a link in the address, by a paste or by a drop.

import { documentOf, openDocument } from "../games/import.js";
import { isPassing } from "../shared/backend.js";
import { closeDialog, isTypingElsewhere } from "../shared/dialog.js";
import { report } from "../shared/notices.js";
import { arrive } from "../shared/tables.js";
import { followRoomLink, hasRoomLink } from "../together/places.js";

/** It is aborted when another link comes. */
let opening = new AbortController();

/**
 * Opens the link in the address, if there is one. It stays there for as long as it may yet open.
 * @returns {Promise<boolean>} Whether it is on show.
 */
export async function openLink() {
  const link = location.hash.slice(1);
  if (!link) return false;
  opening.abort();
  opening = new AbortController();
  const passed = opening.signal;
  // From then on the tab remembers the game, and a reload must not start it again.
  const forget = () => history.replaceState(history.state, "", location.pathname + location.search);
  try {
    await (hasRoomLink(link) ? followRoomLink(link, forget) : arrive({ link }, forget));
    return true;
  } catch (error) {
    if (!isPassing(error)) forget();
    report(error, isPassing(error) ? { again: openLink, passed } : undefined);
    return false;
  }
}

export function listenForArrivals() {
  addEventListener("hashchange", () => {
    closeDialog();
    openLink();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isTypingElsewhere(event)) open(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    closeDialog();
    open(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text") ?? "");
  });
}

/** @param {File | string} content */
function open(content) {
  const isRoom = typeof content === "string" && hasRoomLink(content);
  (isRoom ? followRoomLink(content) : documentOf(content).then(openDocument)).catch(report);
}
