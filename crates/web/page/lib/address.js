// The address that links to this page start with.

import { isFile, isStatic, request } from "./backend.js";
import { reachOf } from "./reach.js";
import { redraw } from "./redraw.js";

/** @typedef {{ address: string, adapter: string, kind: "hotspot" | "wireless" | "wired" | "virtual" }} LanAddress */

/** A file that knows of no site has no address. Its place on the disk would tell others the user's name. */
const FILE_NAME = "amazons.html";
/** The milliseconds between two looks at the computer's networks. */
const NETWORK_CHECK = 3000;

/** What the server says of its addresses, to a page on its own computer. */
export const server = {
  /** @type {string | null} The likeliest. */
  address: null,
  /** @type {LanAddress[]} */
  choices: [],
  /** Whether it lets other devices in at all. */
  is_shared: false,
  /** Whether it is on a network, and no other device has connected yet. */
  is_unreached: false,
  /** @type {string | undefined} The one that the player has picked instead. */
  picked: undefined,
  isCheckDue: false,
};

/** A page that was opened on the server's own computer asks for an address that others can use. */
export async function learnAddress() {
  if (isStatic || reachOf(location.hostname) !== "computer") return;
  const before = server.address;
  Object.assign(server, JSON.parse(new TextDecoder().decode(await request("api/address", { language: "" }))));
  // What was picked on one network says nothing of the next.
  const stillHolds = server.address === before && server.choices.some(({ address }) => address === server.picked);
  if (!stillHolds) server.picked = undefined;
}

/** Looks at the addresses again in a moment. A controller calls it before each drawing that shows one. */
export function followAddress() {
  if (server.isCheckDue || !server.is_shared) return;
  server.isCheckDue = true;
  setTimeout(async () => {
    // A lost connection is told of by the room.
    await learnAddress().catch(() => {});
    server.isCheckDue = false;
    redraw();
  }, NETWORK_CHECK);
}

/** What links start with. */
export function ownAddress() {
  if (isFile) return document.querySelector('meta[name="amazons-file"]')?.getAttribute("content") || FILE_NAME;
  return server.picked ?? server.address ?? location.origin + location.pathname;
}
