// The keys that work wherever there is a board.

import { isTypingElsewhere } from "../shared/dialog.js";

/** @import { Table } from "../shared/table.js" */

/**
 * By physical key, so that they work on any layout.
 * @type {Record<string, (table: Table) => unknown>}
 */
const SHORTCUTS = {
  Escape: (table) => table.send({ do: "cancel" }),
  KeyZ: (table) => table.send({ do: "undo" }),
  KeyY: (table) => table.send({ do: "redo" }),
  ArrowLeft: (table) => table.send({ do: "undo" }),
  ArrowRight: (table) => table.send({ do: "redo" }),
  KeyH: (table) => table.ask("hint"),
  KeyF: (table) => table.flip(),
};

/** @param {() => Table | undefined} tableOnShow */
export function listenForShortcuts(tableOnShow) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isTypingElsewhere(event)) return;
    // With Ctrl the keys are the browser's own, except for Ctrl-Z.
    if ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ") return;
    const table = tableOnShow();
    if (table) SHORTCUTS[event.code]?.(table);
  });
}
