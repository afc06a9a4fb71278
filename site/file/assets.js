// Stands in for the page's `assets.js` in the app in one file, where every other file is a `data:` address.

import { hasSimd } from "../simd.js";

/** @type {Record<string, string>} */
const embedded = JSON.parse(document.getElementById("embedded")?.textContent ?? "{}");

/** @param {string} path */
export function addressOf(path) {
  return embedded[path];
}

/** @param {"play" | "print"} build */
export function startWorker(build) {
  const name = build === "play" && hasSimd() ? "play-simd" : build;
  const worker = new Worker(addressOf("file/worker.js"), { type: "module" });
  worker.postMessage({ script: addressOf(`${name}-wasm.js`), module: addressOf(`${name}-wasm_bg.wasm`) });
  return worker;
}
