// What the service worker has kept, in any browser.

import { until } from "./until.js";

/**
 * Waits until the tab's site would work offline, the build for printing included.
 * @param {import("./game.js").Tab} tab
 * @param {string} version
 */
export function keptWhole(tab, version) {
  const isKept = async (folder) => {
    const print = await Promise.all(
      ["print-wasm.js", "print-wasm_bg.wasm"].map((file) => caches.match(`${folder}/${file}`)),
    );
    return navigator.serviceWorker.controller?.state === "activated" && print.every(Boolean);
  };
  return until(`${version} to be kept`, () => tab.evaluate(isKept, version));
}

/**
 * @param {import("./game.js").Tab} tab
 * @returns {Promise<string[]>}
 */
export async function keptVersions(tab) {
  const names = await tab.evaluate(() => caches.keys());
  return names.flatMap((name) => /v-[0-9a-f]+$/.exec(name) ?? []);
}
