// Times the same calls from the page to the native server and to WebAssembly.

import { hosts, launch } from "../tests/browser/setup.js";

/**
 * Runs in the page.
 * @param {string} way
 */
async function measure(way) {
  const main = document.querySelector("script[src$='main.js']").src;
  const worker = way === "static" && new Worker(new URL("worker.js", main), { type: "module", name: "play" });
  const call = async (/** @type {object} */ action) => {
    const json = JSON.stringify({ lang: "en", ...action });
    const headers = { "content-type": "application/json" };
    if (!worker) return (await (await fetch("api/call", { method: "POST", headers, body: json })).json()).error;
    worker.postMessage({ json, language: "en", maySearch: true });
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.refusal ?? data.failure)));
  };
  const time = async (/** @type {object} */ body) => {
    const started = performance.now();
    const failure = await call(body);
    if (failure) throw new Error(failure);
    return Math.round(performance.now() - started);
  };
  const reply = (/** @type {string} */ setup) =>
    time({ call: "play", state: { sgf: `(;GM[18]XW[best]${setup})`, moves: [] }, request: { do: "reply" } });
  const assess = (/** @type {number} */ size) =>
    time({ call: "assess", state: { sgf: `(;GM[18]SZ[${size}])`, moves: [] } });
  // The first calls start the worker and let the browser optimise the code.
  await assess(8);
  await assess(10);
  await reply("SZ[5]AW[ae]AB[ea]AA[aa][cb][bc][dd][ee][ab]");
  return {
    "perfect first move, ms": await reply("SZ[5]AW[ae]AB[ea]"),
    "perfect reply with a new table, ms": await reply("SZ[5]AW[ae]AB[ea]AA[ba][cb][bc][dd][ee]"),
    "300,000 evaluations on 8×8, ms": await assess(8),
    "300,000 evaluations on 10×10, ms": await assess(10),
  };
}

const browser = await launch();
for (const [way, start] of Object.entries(hosts)) {
  const [host, page] = [await start(), await browser.newPage()];
  await page.goto(host.url);
  await page.locator(".cell").first().waitFor();
  console.log(way, await page.evaluate(measure, way));
  await page.close();
  await host.stop();
}
await browser.close();
