// Moves what earlier releases kept in `localStorage` into the library.
//
// Each entry is merged in, and is removed only once that has reached the disk. So if this is cut off it simply goes on
// at the next visit, and what a tab of an earlier release stores later is taken in too.

import { isDigest } from "./backup.js";
import { isSound } from "./kinds.js";

/** @import { Games } from "./games.js" */
/** @import { Library } from "./library.js" */

const SETTINGS = ["analysis", "language", "theme", "look", "sound", "address", "size", "pupil", "print", "sheet"];

/** @param {Games} games */
export async function migrate(games) {
  const { library } = games;
  await migrateGames(games);
  // "new-game" comes before the older "setup", and so prevails.
  const keys = library.earlier.keys().filter((each) => !/^(game|digest|sent)\.|^playing$/.test(each));
  for (const key of keys.sort()) {
    const records = soundRecords(key, library.earlier.get(key));
    // An entry that has gone was moved by another tab.
    if (!records && library.earlier.keys().includes(key)) library.ontrouble("storage-damaged");
    for (const [name, value] of records ?? []) await library.merge(name, value);
    if (records?.every(([name]) => library.isSaved(name))) library.earlier.set(key, undefined);
  }
}

/** @param {Games} games */
async function migrateGames(games) {
  const { library } = games;
  const { earlier } = library;
  const playing = earlier.get("playing");
  // A game with no move yet was kept only as the one to come back to.
  const keys = [...earlier.keys().filter((key) => key.startsWith("game.")), ...(playing?.state ? ["playing"] : [])];
  const entries = keys.map((key) => earlier.get(key) ?? {});
  const receipts = await games.takeIn(entries.map((entry, index) => arrivalOf(library, keys[index], entry)));
  let isWhole = true;
  for (const [index, receipt] of receipts.entries()) {
    const key = keys[index];
    if (receipt.outcome === "left-out") library.ontrouble("storage-damaged");
    if (receipt.outcome === "left-out") continue;
    const saved = games.get(receipt.id);
    if (saved && entries[index].used > 0) games.noteTimeUsed(saved.game, entries[index].used);
    if (key === "playing" || key === playing?.key) await library.merge("setting/playing", receipt.id);
    if (receipt.outcome === "no-room") isWhole = false;
    else for (const each of [key, `digest.${key}`]) earlier.set(each, undefined);
  }
  const leftovers = isWhole ? earlier.keys().filter((key) => key === "playing" || key.startsWith("sent.")) : [];
  for (const key of leftovers) earlier.set(key, undefined);
}

/**
 * @param {Library} library
 * @param {string} key
 * @param {any} entry
 * @returns {import("./games.js").Arrival}
 */
function arrivalOf({ earlier }, key, { state, record, updated }) {
  const facts = {
    updated: updated > 0 ? updated : Date.now(),
    // The first release said so in the state.
    isRecord: Boolean(record ?? state?.exploring),
    isBlank: key === "playing",
    digest: earlier.get(`digest.${key}`, isDigest),
    sent: earlier.get(`sent.${state?.game?.seed}`),
  };
  return { state: state && typeof state === "object" ? state : {}, facts, isDated: true };
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {[string, unknown][] | undefined} Nothing if the entry is damaged.
 */
function soundRecords(key, value) {
  try {
    const records = value === undefined ? undefined : recordsOf(key, value);
    return records?.every(([name, each]) => isSound(name, each)) ? records : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {any} value
 * @returns {[string, unknown][]}
 */
function recordsOf(key, value) {
  const [kind, ...rest] = key.split(".");
  const each = (/** @type {(item: any, index: number) => [string, unknown]} */ record) => value.map(record);
  if ([...SETTINGS, "new-game", "reviews", "room"].includes(key)) return [[`setting/${key}`, value]];
  switch (kind) {
    case "lesson":
    case "beaten":
    case "seat":
      return [[[kind, ...rest].join("/"), value]];
    case "solved":
      return [[["tally", ...(rest.length === 1 ? ["paper"] : []), ...rest].join("/"), value]];
    case "mended":
      return each((position) => [`mended/${position}`, true]);
    case "own-puzzles":
      return each((puzzle, added) => [`own-puzzle/${puzzle.position}`, { ...puzzle, added }]);
    case "homeworks":
      return each(({ positions, code, link, marks }, age) => [
        `homework/${link}`,
        { positions, code, link, marks, opened: -age },
      ]);
    case "practice": {
      const { board, grade, theme, run, owed, counted } = value;
      // These are in the tallies already, so they have no board or grade to be counted under.
      const solved = counted.map((/** @type {string} */ position) => [`puzzle/${position}`, {}]);
      return [["practice/puzzles", { board, grade, theme, run, owed }], ...solved];
    }
    case "setup":
      return [["setting/new-game", firstChoices(value)]];
    default:
      return [];
  }
}

/**
 * The first release kept the board and the two players of the last game.
 * @param {string[]} setup
 */
function firstChoices([board, white, black]) {
  if (black !== "human") return { board, character: black };
  return white === "human" ? { board, against: "here" } : { board, colour: "black", character: white };
}
