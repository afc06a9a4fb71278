// The address that links to this page start with.

import { isFile, isStatic, request } from "./backend.js";
import { reachOf } from "./reach.js";

/** A file that knows of no site has no address. Its place on the disk would tell others the user's name. */
const FILE_NAME = "amazons.html";

/**
 * The address that the server gives other devices, if it has one.
 * @type {{ address?: string }}
 */
const server = {};

/** A page that was opened on the server's own computer asks for an address that others can use. */
export async function learnAddress() {
  if (isStatic || reachOf(location.hostname) !== "computer") return;
  const answer = await request("api/address", { language: "" });
  server.address = JSON.parse(new TextDecoder().decode(answer)).address ?? undefined;
}

/** What links start with. */
export function ownAddress() {
  if (isFile) return document.querySelector('meta[name="amazons-file"]')?.getAttribute("content") || FILE_NAME;
  return server.address ?? location.origin + location.pathname;
}
