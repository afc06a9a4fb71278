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
  const daysBetween = (/** @type {string} */ from, /** @type {string} */ to) =>
    (Date.parse(to) - Date.parse(from)) / MILLISECONDS_IN_DAY;
  let last = lastMiss;
  let inARow = 0;
  const isDueOn = (/** @type {string} */ day) => !last || daysBetween(last, day) >= (BREAKS[inARow] ?? Infinity);
  // A solution before the break is over shows nothing.
  for (const day of solved) {
    if (isDueOn(day)) [last, inARow] = [day, inARow + 1];
  }
  return isDueOn(today);
}
