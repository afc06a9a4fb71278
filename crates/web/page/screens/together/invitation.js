// What another device needs to come in: a QR code, a short code and a link.

import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { reachOf } from "../../lib/reach.js";
import { Task } from "../../lib/task.js";
import { fetchJson } from "../../rooms/client.js";
import { linkTo, spacedCode } from "../../rooms/links.js";
import { CopyBox, reachWarning } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/parts.js";

/** The white squares that a scanner needs around a QR code. */
const QUIET_ZONE = 4;

export class Invitation {
  #box = new CopyBox();
  /** @type {Task<{ side: number, path: string }>} */
  #qr = new Task();

  /**
   * @param {string} code
   * @param {string} [token] With it the invitation is a private one, which carries the seat.
   */
  constructor(code, token) {
    this.code = code;
    this.isPublic = !token;
    this.link = linkTo(code, token);
    this.#qr.start(this.link, async () => {
      /** @type {string[]} */
      const rows = await fetchJson("qr", { body: { text: this.link } });
      const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
      return { side: rows.length + 2 * QUIET_ZONE, path: squares.join("") };
    });
  }

  close() {
    this.#qr.cancel();
  }

  view(explanation = word("invite-how")) {
    const { code, link } = this;
    const { hostname, host, pathname } = new URL(link);
    const { side = 1, path } = this.#qr.value ?? {};
    const picture = h(
      "svg",
      { class: "qr", role: "img", "aria-label": word("qr"), viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}` },
      path && h("path", { d: path, "shape-rendering": "crispEdges" }),
    );
    const words = h(
      "div",
      {},
      this.isPublic && h("p", { class: "code" }, h("small", {}, word("code")), spacedCode(code)),
      this.isPublic && h("p", { class: "address" }, host + pathname.replace(/\/$/, "")),
      h("p", { class: "note" }, explanation),
      reachOf(hostname) === "computer" ? h("p", { class: "warning" }, word("start-with-lan")) : reachWarning(link),
      button(word("copy-link"), () => this.#box.copy(link), { class: "primary" }),
      this.#box.view(),
    );
    return h("div", { class: "invitation" }, picture, words);
  }
}

/**
 * @param {string} title
 * @param {{ code: string, token?: string }} seat
 * @param {string} [explanation]
 */
export function showInvitation(title, { code, token }, explanation) {
  const invitation = new Invitation(code, token);
  openDialog({
    title,
    view: () => invitation.view(explanation),
    kind: token ? "" : "wide",
    onclose: () => invitation.close(),
  });
}
