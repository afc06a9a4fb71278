// Runs the controller, as WebAssembly, off the page's thread. The worker's name says which build to load.

import { hasSimd } from "./simd.js";

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * @param {string} build
 * @returns {Promise<(json: string, language: string, maySearch: boolean) => Uint8Array | undefined>}
 */
async function load(build) {
  const module = await import(`./${build}-wasm.js`);
  await module.default();
  return module.answer;
}

// A browser that has gained SIMD since it was last online has kept only the plain build.
const loaded = scope.name === "play" && hasSimd() ? load("play-simd").catch(() => load("play")) : load(scope.name);

/** @param {MessageEvent<{ json: string, language: string, maySearch: boolean }>} event */
scope.onmessage = async ({ data }) => {
  const answer = await loaded.catch(() => undefined);
  if (!answer) return scope.postMessage({ failure: "load" });
  try {
    scope.postMessage({ bytes: answer(data.json, data.language, data.maySearch) });
  } catch (error) {
    // The controller refuses with a sentence. Anything else is a panic, after which this worker is of no more use.
    scope.postMessage(typeof error === "string" ? { refusal: error } : { failure: "crash" });
  }
};
