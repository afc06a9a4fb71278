// Runs the controller, as WebAssembly, off the page's thread. The worker's name says which build to load.

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Promise<(json: string, language: string, maySearch: boolean) => Uint8Array | undefined>} */
const loaded = import(`./${scope.name}-wasm.js`).then(async (module) => {
  await module.default();
  return module.answer;
});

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
