// Small line drawings, and the buttons that carry them.

import { classes, h } from "../lib/dom.js";
import { button } from "./parts.js";

/** @import { Attributes } from "../lib/dom.js" */

/** Each is drawn with one pen on a square of 24 units. */
const PATHS = {
  play: "M4 4h16v16H4zM4 12h16M12 4v16M14.5 14.5l3 3m0-3l-3 3M8 8h.01",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  analyse: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L21 21",
  games: "M4 8h12v12H4zM8 8V4h12v12h-4",
  teacher: "M3 4h18v12H3zM7 8h6M7 12h10M8 16l-2 5M16 16l2 5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0zM10 15a2 2 0 1 0 .01 0z",
  undo: "M15 5l-7 7 7 7",
  redo: "M9 5l7 7-7 7",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4 3-8.5A6 6 0 0 0 6 9c0 4.5 3 5 3 8.5z",
  new: "M12 5v14M5 12h14",
  more: "M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z",
  flip: "M8 20V4L4 8m4-4l4 4M16 4v16l-4-4m4 4l4-4",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  share: "M12 15V3L8 7m4-4l4 4M7 11H5v10h14V11h-2",
  send: "M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  again: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  comment: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11l-4-4m4 4l4-4M5 20h14",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  promote: "M12 20V6l-5 5m5-5l5 5M5 3h14",
  close: "M6 6l12 12M18 6L6 18",
  solve: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3.5M12 19.5h.01",
  list: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  together: "M3 7h7v13H3zM14 4h7v13h-7zM6.5 17h.01M17.5 14h.01",
  door: "M6 21V3h12v18M3 21h18M14.5 12h.01",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  projector: "M3 4h18v12H3zM12 16v2l-4 3m4-3l4 3",
  boards: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  look: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));
}

/**
 * A quiet button with a drawing and a label.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function tool(name, label, onclick, attributes = {}) {
  const kind = classes("tool", /** @type {string | undefined} */ (attributes.class));
  return button(label, onclick, { ...attributes, class: kind }, [icon(name), h("span", {}, label)]);
}

/**
 * A button whose label only a screen reader and a resting mouse get.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return button(label, onclick, { class: "bare", "aria-label": label, title: label }, icon(name));
}
