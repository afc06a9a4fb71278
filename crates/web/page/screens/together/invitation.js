// What another device needs to come in: a QR code, a short code and a link.

import { followAddress, ownAddress, server } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { reachOf } from "../../lib/reach.js";
import { Task } from "../../lib/task.js";
import { fetchJson } from "../../rooms/client.js";
import { linkTo, spacedCode } from "../../rooms/links.js";
import { CopyBox, reachWarning } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { field, folded, select } from "../../ui/form.js";
import { button } from "../../ui/parts.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Extra } from "../../rooms/links.js" */

/** The white squares that a scanner needs around a QR code. */
const QUIET_ZONE = 4;
/** The milliseconds after which some phone should have opened the link. */
const WAIT_FOR_PHONES = 45_000;

export class Invitation {
  #box = new CopyBox();
  /** @type {Task<{ side: number, path: string }>} */
  #qr = new Task();
  /** @type {number | undefined} */
  #shownAt;

  /**
   * @param {string} code
   * @param {() => Extra | undefined} extra With any, the invitation is a private one.
   */
  constructor(code, extra = () => undefined) {
    this.code = code;
    this.extra = extra;
  }

  get link() {
    return linkTo(this.code, this.extra());
  }

  /** Keeps the picture true to the link, as the computer goes from one network to another. */
  sync() {
    followAddress();
    this.#shownAt ??= Date.now();
    this.#qr.want(this.link, async () => {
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
    const isPublic = !this.extra();
    const { hostname, host, pathname } = new URL(link);
    const { side = 1, path } = this.#qr.value ?? {};
    const picture = h(
      "svg",
      { class: "qr", role: "img", "aria-label": word("qr"), viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}` },
      path && h("path", { d: path, "shape-rendering": "crispEdges" }),
    );
    const unreachable = h("p", { class: "warning" }, word(server.is_shared ? "no-network" : "start-with-lan"));
    const isInVain = server.is_unreached && Date.now() - (this.#shownAt ?? Infinity) > WAIT_FOR_PHONES;
    const words = h(
      "div",
      {},
      isPublic && h("p", { class: "code" }, h("small", {}, word("code")), spacedCode(code)),
      isPublic && h("p", { class: "address" }, host + pathname.replace(/\/$/, "")),
      h("p", { class: "note" }, explanation),
      reachOf(hostname) === "computer" ? unreachable : reachWarning(link),
      button(word("copy-link"), () => this.#box.copy(link), { class: "primary" }),
      this.#box.view(),
      isInVain && h("p", { class: "warning" }, word("unreached")),
      server.choices.length > 1 && folded(word("address-fails"), addressChoice()),
    );
    return h("div", { class: "invitation" }, picture, words);
  }
}

function addressChoice() {
  const choices = server.choices.map(({ address, adapter, kind }) => ({
    value: address,
    look: `${word(`adapter-${kind}`)}: ${new URL(address).hostname} (${adapter})`,
  }));
  return field(
    word("phones-network"),
    select(choices, ownAddress(), (address) => (server.picked = address)),
  );
}

/**
 * @param {string} title
 * @param {Invitation} invitation
 * @param {{ explanation?: string, below?: () => Child }} parts
 */
export function showInvitation(title, invitation, { explanation, below } = {}) {
  openDialog({
    title,
    view: () => [invitation.view(explanation), below?.()],
    kind: invitation.extra() ? "" : "wide",
    sync: () => invitation.sync(),
    onclose: () => invitation.close(),
  });
}
