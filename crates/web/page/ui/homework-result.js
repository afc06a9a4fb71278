// The few plain lines in which a child sends homework back. Any messenger carries them, and any teacher can read them.

import { word } from "../lib/language.js";
import { isSolved } from "../library/progress.js";

/** @import { Mark } from "../library/kinds.js" */
/** @typedef {{ code: string, name: string, marks: Mark[] }} Result */

const SIGNS = { first: "✓", later: "±", missed: "✗", untried: "○" };
/** A sheet's code, any name, the number of its puzzles, and all up to the next heading. It is the same in any language. */
const RESULT = /·\s*(\d[ab]|\d+-\d+-\d+)(?:\s*·[^\S\n]*([^\n]{0,80}?))?\s+\S+:\s*\d+\s*\/\s*(\d{1,2})\b([^·]*)/g;

/** @param {{ code: string | null, name: string, marks: Mark[] }} result */
export function writeResult({ code, name, marks }) {
  const legend = /** @type {const} */ (["first", "later", "missed", "untried"]).flatMap((kind) => {
    const numbers = marks.flatMap((mark, index) => ((mark ?? "untried") === kind ? [index + 1] : []));
    const line = `${SIGNS[kind]} ${word(`mark-${kind}`)}: ${word("number-sign")} ${numbers.join(", ")}`;
    return numbers.length > 0 ? [line] : [];
  });
  const heading = [word("title"), code, name.trim()].filter(Boolean).join(" · ");
  return [heading, `${word("solved")}: ${marks.filter(isSolved).length} / ${marks.length}`, ...legend].join("\n");
}

/**
 * Whether a text has a result of puzzles that have no code, or one that is cut short.
 * @param {string} text
 */
export function hasUnreadResult(text) {
  return (text.match(/\S:\s*\d+\s+\/\s+\d+/g)?.length ?? 0) > readResults(text).length;
}

/**
 * All those in a text, whatever a messenger has put between them.
 * @param {string} text
 * @returns {Result[]}
 */
export function readResults(text) {
  return [...text.matchAll(RESULT)].map(([, code, name = "", count, legend]) => {
    const numbersOf = (/** @type {string} */ sign) =>
      new RegExp(`${sign}[^:]*:\\D*(\\d+(?:,\\s*\\d+)*)`).exec(legend)?.[1].split(",").map(Number) ?? [];
    const markOf = (/** @type {number} */ number) =>
      /** @type {const} */ (["first", "later", "missed"]).find((kind) => numbersOf(SIGNS[kind]).includes(number));
    const marks = Array.from({ length: Number(count) }, (_, index) => markOf(index + 1) ?? null);
    return { code, name: name.trim(), marks };
  });
}
