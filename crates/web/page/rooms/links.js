// The links to games and classes on the server.

import { ownAddress } from "../lib/address.js";
import { isStatic } from "../lib/backend.js";
import { clearNotices } from "../lib/notices.js";
import { fetchJson, look, newToken } from "./client.js";

/** @import { App } from "../../types/page.js" */

/**
 * What a link may carry beside its room's code: a seat's `key`, a `pass` that gives a seat once, or a class's `game`.
 * @typedef {{ key?: string, pass?: string, game?: string }} Extra
 */

const LINK = /(?:^|#)room=(\d+)(?:&(?:amp;)?(key|pass|game)=(\w+))?/;

/** @param {string} code */
export function spacedCode(code) {
  return code.replace(/\d{4}(?=\d)/, "$& ");
}

/**
 * @param {string} code
 * @param {Extra} extra
 */
export function linkTo(code, extra = {}, address = ownAddress()) {
  const fields = Object.entries({ room: code, ...extra }).map(([name, value]) => `${name}=${value}`);
  return `${address}#${fields.join("&")}`;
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
export async function followRoomLink(app, text, onopen) {
  const { seats, router } = app;
  const [, code, kind, value] = LINK.exec(text) ?? [];
  if (kind === "key" && !isStatic) {
    await look(code, value);
    await seats.take(code, { token: value });
  } else if (kind === "pass" && !isStatic) {
    await usePass(app, code, value);
  } else if (kind === "game" || !seats.inRoom(code)) {
    seats.choose(code, undefined);
  }
  onopen?.();
  clearNotices();
  await router.go("together", kind === "game" ? `${code}/${value}` : code);
}

/**
 * @param {App} app
 * @param {string} code
 * @param {string} pass
 */
async function usePass({ seats, library }, code, pass) {
  // The pass works once, so if the answer is lost, or the picture scanned twice, the same token must ask again.
  const token = library.instant.get("pass", (used) => used.pass === pass)?.token ?? newToken();
  library.instant.set("pass", { pass, token });
  await fetchJson(`classes/${code}/join`, { body: { pass, token } });
  await seats.take(code, { token });
}
