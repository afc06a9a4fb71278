// What the page asks of the browser besides drawing.

import { patch } from "./dom.js";

/** @import { VNode } from "./dom.js" */

/** How long a download has to begin, in milliseconds. */
const DOWNLOAD_TIME = 60_000;
/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  csv: "text/csv",
  json: "application/json",
  pdf: "application/pdf",
  png: "image/png",
  sgf: "application/x-go-sgf",
};

/**
 * Without its media type, a phone may add ".txt" to the name.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const type = MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/**
 * Copies text, also over plain HTTP, where there is no clipboard API.
 * @param {HTMLTextAreaElement} source Its text is left selected.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyFrom(source) {
  const focused = document.activeElement;
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, source.value.length);
  const copied = document.execCommand("copy") || (await copyByApi(source.value));
  if (copied && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
async function copyByApi(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Adds an element that no view draws, for an animation to move and then remove.
 * @param {Element} parent
 * @param {VNode} vnode
 */
export function appendPassing(parent, vnode) {
  const holder = document.createElement("div");
  patch(holder, [vnode]);
  return parent.appendChild(/** @type {HTMLElement} */ (holder.firstElementChild));
}

/** @param {() => unknown} work It waits until the next frame has been drawn, so that the frame does not wait for it. */
export function afterFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

export function isMotionWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** On a phone the panel lies below the board, so a choice made there is followed by a look at the board. */
export function showBoard() {
  scrollTo(0, 0);
}

/** On a small screen nothing shows that there is a panel below, so a button leads there. */
export function showPanel() {
  const panel = document.getElementById("panel");
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView({ block: "nearest" });
}
