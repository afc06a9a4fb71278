// Where the page's other files are: beside this one, also once it is bundled into `main.js`.
// The app in one file has `site/file/assets.js` in place of this.

/** @param {string} path From the page's folder. */
export function addressOf(path) {
  return new URL(path, import.meta.url).href;
}

/** @param {"play" | "print"} build */
export function startWorker(build) {
  return new Worker(addressOf("worker.js"), { type: "module", name: build });
}
