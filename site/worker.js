// Runs the controller, as WebAssembly, off the page's thread. The worker's name says which build to load.

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Promise<(json: string) => Uint8Array>} */
const loaded = import(`./${scope.name}-wasm.js`).then(async (module) => {
  await module.default();
  return module.answer;
});

scope.onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    scope.postMessage({ bytes: (await loaded)(data) });
  } catch (error) {
    // The controller refuses with a sentence. Anything else means that this worker is of no more use.
    scope.postMessage(typeof error === "string" ? { refusal: error } : {});
  }
};
