// Waits for a condition, in any browser.

import { setTimeout as sleep } from "node:timers/promises";

/** Times in milliseconds. */
export const PATIENCE = 90_000;
const INTERVAL = 50;

/**
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} probe
 * @returns {Promise<T>} The probe's first truthy result.
 */
export async function until(what, probe, patience = PATIENCE) {
  const deadline = performance.now() + patience;
  do {
    const result = await probe();
    if (result) return result;
    await sleep(INTERVAL);
  } while (performance.now() < deadline);
  throw new Error(`waited in vain for ${what}`);
}
