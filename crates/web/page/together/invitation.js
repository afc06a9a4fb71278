// What another device needs to come in: a QR code, a short code and a link.

import { reachOf } from "../shared/reach.js";
import { dialog } from "../shared/dialog.js";
import { button, html, svg } from "../shared/dom.js";
import { report } from "../shared/notices.js";
import { outlet, reachWarning } from "../shared/outlet.js";
import { shell, word } from "../shared/shell.js";
import { fetchJson } from "./client.js";
import { linkTo } from "./places.js";

/** The white squares that a scanner needs around a QR code. */
const QUIET_ZONE = 4;

/** @type {{ key: string, element: HTMLElement } | undefined} */
let drawn;

/** @param {string} code */
export function spacedCode(code) {
  return code.replace(/\d{4}(?=\d)/, "$& ");
}

/**
 * The invitation on a screen, which is drawn again and again. It is made once.
 * @param {string} code
 */
export function standingInvitation(code) {
  const key = `${shell.language} ${linkTo(code)}`;
  if (drawn?.key !== key) drawn = { key, element: invitation(linkTo(code), word("invite-how"), code) };
  return drawn.element;
}

/**
 * @param {string} title
 * @param {string} code
 */
export function showInvitation(title, code) {
  dialog(title, [invitation(linkTo(code), word("invite-how"), code)]).parentElement?.classList.add("wide");
}

/**
 * @param {string} title
 * @param {string} explanation
 * @param {{ code: string, token?: string }} seat
 */
export function showPrivateLink(title, explanation, { code, token }) {
  dialog(title, [invitation(linkTo(code, token), explanation)]);
}

/**
 * @param {string} link
 * @param {string} explanation
 * @param {string} [code] With it the invitation is a public one.
 */
function invitation(link, explanation, code) {
  const out = outlet();
  const { hostname, host, pathname } = new URL(link);
  const isShutIn = reachOf(hostname) === "computer";
  const words = html(
    "div",
    {},
    code && html("p", { class: "code" }, html("small", {}, word("code")), spacedCode(code)),
    code && html("p", { class: "address" }, host + pathname.replace(/\/$/, "")),
    html("p", { class: "note" }, explanation),
    isShutIn ? html("p", { class: "warning" }, word("start-with-lan")) : reachWarning(link),
    button(word("copy-link"), () => out.copy(link), { class: "primary" }),
    out.element,
  );
  return html("div", { class: "invitation" }, qrCode(link), words);
}

/** @param {string} text */
function qrCode(text) {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": word("qr"), viewBox: "0 0 1 1" });
  const draw = (/** @type {string[]} */ rows) => {
    const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    const side = rows.length + 2 * QUIET_ZONE;
    picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
    picture.append(svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }));
  };
  const fetchRows = () => {
    fetchJson("qr", { body: { text } }).then(draw, (error) =>
      report(error, { again: () => picture.isConnected && fetchRows(), passed: new AbortController().signal }),
    );
  };
  fetchRows();
  return picture;
}
