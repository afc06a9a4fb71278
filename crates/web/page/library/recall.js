// When an own mistake comes back: after ever longer breaks, as long as it is solved at once. Being late costs nothing.

/** @import { Recall } from "./kinds.js" */

/** The days to wait after no, one, two and three such solutions in a row. After one more it is learnt. */
const BREAKS = [1, 3, 7, 21];
const MILLISECONDS_IN_DAY = 86_400_000;

/**
 * @param {Recall | undefined} recall
 * @param {string} today As 2024-03-09.
 */
export function isDue(recall, today) {
  const { solved = [], missed = [] } = recall ?? {};
  const lastMiss = missed[missed.length - 1] ?? "";
  const inARow = solved.filter((day) => day > lastMiss);
  const last = inARow[inARow.length - 1] ?? lastMiss;
  return !last || (Date.parse(today) - Date.parse(last)) / MILLISECONDS_IN_DAY >= (BREAKS[inARow.length] ?? Infinity);
}
