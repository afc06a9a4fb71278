// One file with all that a person has earned. Settings stay behind, and so do seats, which are secrets.

import { Refusal } from "../lib/backend.js";
import { word } from "../lib/language.js";
import { stateOf } from "./games.js";
import { isEarned, isSound, kindOf } from "./kinds.js";

/** @import { Arrival, Games, Receipt, Saved } from "./games.js" */
/** @import { Digest } from "../../types/api.js" */

const FORMAT = "amazons-backup";
const VERSION = 1;
/** A backup names its format within so many characters of its start. */
export const HEAD_LENGTH = 100;
export const MAX_BACKUP_BYTES = 256 << 20;

/** @param {string} head The start of a file. */
export function isBackup(head) {
  return head.slice(0, HEAD_LENGTH).includes(`"${FORMAT}"`);
}

/** @param {Games} games */
export async function writeBackup({ library }) {
  await library.refresh();
  const isWanted = (/** @type {[string, any]} */ [key, value]) =>
    isEarned(key) || (kindOf(key) === "game" && !value.isBlank);
  const records = Object.fromEntries(library.list("").filter(isWanted));
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/**
 * Merges a backup into the library. Doing it twice changes nothing.
 * @param {Games} games
 * @param {string} text
 * @returns {Promise<Receipt[]>} One for each game, and for anything else that was damaged.
 */
export async function restoreBackup(games, text) {
  /** @type {Receipt[]} */
  const damaged = [];
  /** @type {Arrival[]} */
  const arrivals = [];
  for (const [key, value] of recordsOf(text)) {
    if (!isSound(key, value)) damaged.push({ outcome: "left-out" });
    else if (kindOf(key) === "game") arrivals.push(arrivalOf(value));
    else if (isEarned(key)) await games.library.merge(key, value);
  }
  return [...(await games.takeIn(arrivals)), ...damaged];
}

/**
 * @param {string} text
 * @returns {[string, any][]}
 */
function recordsOf(text) {
  /** @type {{ version?: number, records?: object }} */
  let backup;
  try {
    backup = JSON.parse(text.trimStart());
  } catch {
    throw new Refusal(word("backup-damaged"));
  }
  if (Number(backup.version) > VERSION) throw new Refusal(word("backup-newer"));
  if (backup.version !== VERSION || !backup.records) throw new Refusal(word("backup-damaged"));
  return Object.entries(backup.records);
}

/**
 * @param {any} value
 * @returns {value is Digest}
 */
export function isDigest(value) {
  return (
    Boolean(value?.habits) &&
    Array.isArray(value.mistakes) &&
    value.mistakes.every((/** @type {unknown} */ fen) => typeof fen === "string")
  );
}

/**
 * @param {Saved} saved
 * @returns {Arrival}
 */
export function arrivalOf(saved) {
  const { updated, isRecord, digest, sent } = saved;
  const facts = { updated, isRecord: Boolean(isRecord), digest: isDigest(digest) ? digest : undefined, sent };
  return { state: stateOf(saved), facts, isDated: true };
}
