// The keys that work wherever there is a board, and those of a dialog.

import { closeDialog, dialogs } from "../ui/dialog.js";

/** @import { Session } from "../session/session.js" */
/** @import { App } from "../../types/page.js" */

/**
 * By physical key, so that they work on any layout.
 * @type {Record<string, (session: Session, event: KeyboardEvent) => unknown>}
 */
const SHORTCUTS = {
  Escape: (session) => session.send({ do: "cancel" }),
  KeyZ: (session, { shiftKey }) => session.send({ do: shiftKey ? "redo" : "undo" }),
  KeyY: (session) => session.send({ do: "redo" }),
  ArrowLeft: (session) => session.send({ do: "undo" }),
  ArrowRight: (session) => session.send({ do: "redo" }),
  KeyH: (session) => session.ask("hint"),
  KeyF: (session) => session.flip(),
};

/**
 * A presenter's clicker sends the last two.
 * @type {Record<string, 1 | -1>}
 */
const PAGE_TURNS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };

/**
 * Returns whether the key is one of the projector's.
 * @param {App} app
 * @param {Session} session
 * @param {string} code
 */
function pressOnProjector({ router }, session, code) {
  const step = PAGE_TURNS[code];
  if (code === "ArrowDown") session.ask("answer");
  else if (step && !router.controller.turnPage?.(step)) session.send({ do: step > 0 ? "redo" : "undo" });
  return code === "ArrowDown" || Boolean(step);
}

/**
 * Whether a key, a paste or a drop is meant for a field.
 * @param {Event} event
 */
export function isInField({ target }) {
  return target instanceof Element && target.closest("input:not([type=file]), textarea, select") !== null;
}

/** @param {App} app */
export function listenForKeys(app) {
  const { router, projector } = app;
  addEventListener("keydown", (event) => {
    if (event.code === "Escape" && closeDialog()) return event.preventDefault();
    if (event.defaultPrevented || event.altKey || dialogs.open || isInField(event)) return;
    // With Ctrl the keys are the browser's own, except for Ctrl-Z and Ctrl-Shift-Z.
    if ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ") return;
    const { session } = router.controller;
    if (session && projector.isOn && pressOnProjector(app, session, event.code)) return event.preventDefault();
    if (session) SHORTCUTS[event.code]?.(session, event);
  });
  // Where `inert` is unknown, this keeps Tab inside a dialog.
  document.addEventListener("focusin", ({ target }) => {
    const sheet = /** @type {HTMLElement | null} */ (document.querySelector("[role=dialog]"));
    if (target instanceof Element && target.closest("#app")) sheet?.focus();
  });
}
