// Hands a text to the player: copied, on show, and if it is a link, ready to send.

import { copyFrom } from "../lib/browser.js";
import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { reachOfLink } from "../lib/reach.js";
import { redraw } from "../lib/redraw.js";
import { button } from "./parts.js";

export class CopyBox {
  #content = { text: "", warns: false, isMessage: false };
  #said = { text: "", kind: "note" };
  /** @type {HTMLTextAreaElement | undefined} */
  #area;

  /** @param {string} text */
  say(text, kind = "note") {
    this.#said = { text, kind };
    redraw();
  }

  /**
   * @param {string} text
   * @param {{ warns?: boolean, isMessage?: boolean }} settings Whether it is a link, of which to say so if it does not
   *   reach far; and whether it is no link, and yet is meant to be sent.
   */
  async copy(text, { warns = false, isMessage = false } = {}) {
    this.#content = { text, warns, isMessage };
    redraw();
    // It is copied from the page, so it must be drawn first.
    await Promise.resolve();
    const isCopied = this.#area && (await copyFrom(this.#area));
    this.say(word(isCopied ? "copied" : "not-copied"), isCopied ? "praise" : "note");
    this.#area?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  view() {
    const { text, warns, isMessage } = this.#content;
    const isLink = text.startsWith("http");
    const update = (/** @type {HTMLTextAreaElement} */ area) => (this.#area = area);
    return h(
      "div",
      { class: "copy-box" },
      h("p", { role: "status", class: this.#said.kind }, this.#said.text),
      text && h("textarea", { rows: 3, readonly: true, "aria-label": word("exported"), value: text, update }),
      warns && reachWarning(text, word("link-paste")),
      (isLink || isMessage) && shareSheetButton(isLink ? { url: text } : { text }),
    );
  }
}

/**
 * @param {string} link
 * @param {string} advice
 */
export function reachWarning(link, advice = "") {
  const reach = reachOfLink(link);
  return reach !== "world" && h("p", { class: "warning" }, `${word(`link-${reach}`)} ${advice}`);
}

/** @param {ShareData} data */
function shareSheetButton(data) {
  // It fails when the player closes the sheet, which needs no word.
  const send = () => navigator.share?.(data).catch(() => {});
  return "share" in navigator && button(word("send-by"), send, { class: "primary" });
}
