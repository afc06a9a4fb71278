// The links to games and classes on the server.

import { ownAddress } from "../lib/address.js";
import { isStatic } from "../lib/backend.js";
import { clearNotices } from "../lib/notices.js";
import { look } from "./client.js";

/** @import { App } from "../../types/page.js" */

const LINK = /(?:^|#)room=(\d+)(?:&(?:amp;)?key=(\w+))?/;

/** @param {string} code */
export function spacedCode(code) {
  return code.replace(/\d{4}(?=\d)/, "$& ");
}

/**
 * @param {string} code
 * @param {string} [token] It makes the link a private one, which carries the seat.
 */
export function linkTo(code, token) {
  return `${ownAddress()}#room=${code}${token ? `&key=${token}` : ""}`;
}

/** @param {string} text */
export function hasRoomLink(text) {
  return LINK.test(text);
}

/**
 * @param {App} app
 * @param {string} text It holds a link.
 * @param {() => void} [onopen] Called once the link is known to be good.
 */
export async function followRoomLink({ seats, router }, text, onopen) {
  const [, code, token] = LINK.exec(text) ?? [];
  if (token && !isStatic) {
    // A key that no longer works must not replace one that does.
    await look(code, token);
    await seats.note(code, { token });
  }
  onopen?.();
  clearNotices();
  await router.go("together", code);
}
