// The places of the Online screen, and the links to them.
//
// A place is "" for the list, CODE for a game or a class, CLASS/GAME for a pupil's game, and CLASS/TASK.INDEX for a
// position that a pupil was set.

import { ownAddress } from "../shared/address.js";
import { isStatic } from "../shared/backend.js";
import { shell } from "../shared/shell.js";
import { look } from "./client.js";
import { noteSeat } from "./seats.js";

const LINK = /(?:^|#)room=(\d+)(?:&(?:amp;)?key=(\w+))?/;

/** @param {string[]} parts */
export function visit(...parts) {
  return shell.go("together", parts.join("/"));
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
 * @param {string} text It holds a link.
 * @param {() => void} [onopen] Called once the link is known to be good.
 */
export async function followRoomLink(text, onopen) {
  const [, code, token] = LINK.exec(text) ?? [];
  if (token && !isStatic) {
    // A key that no longer works must not replace one that does.
    await look(code, token);
    noteSeat(code, { token });
  }
  onopen?.();
  await visit(code);
}
