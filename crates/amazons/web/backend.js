// The two ways to reach the controller: the server that sent this page, or WebAssembly in workers.

export const MAX_BYTES = 1 << 20;
export const isStatic = document.querySelector('meta[name="amazons-static"]') !== null;

/** The controller said no, in a sentence for the player. Any other error means that it was not reached. */
export class Refusal extends Error {}

/** @typedef {"tap" | "search" | "print"} Lane Taps have their own, so that they never wait behind a search. */

/**
 * @param {Lane} lane
 * @param {object} call
 * @param {AbortSignal} [signal] Ends the work too, not just the wait for it.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export function send(lane, call, signal) {
  return (isStatic ? toWorker : toServer)(lane, JSON.stringify(call), signal);
}

/**
 * @param {Lane} lane
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function toServer(lane, body, signal) {
  const headers = { "content-type": "application/json", "accept-language": document.documentElement.lang };
  const response = await fetch(lane === "print" ? "api/print" : "api/call", { method: "POST", headers, body, signal });
  if (!response.ok) throw new Refusal(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {Record<Lane, { worker?: Worker, queue: Promise<unknown> }>} */
const lanes = {
  tap: { queue: Promise.resolve() },
  search: { queue: Promise.resolve() },
  print: { queue: Promise.resolve() },
};

/**
 * @param {Lane} name
 * @param {string} json
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function toWorker(name, json, signal) {
  const lane = lanes[name];
  /** @type {() => Promise<Uint8Array<ArrayBuffer>>} */
  const run = () =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = (lane.worker ??= new Worker("worker.js", {
        type: "module",
        name: name === "print" ? "print" : "play",
      }));
      // A busy worker hears no message, so the only way to stop it is to end it.
      const discard = () => {
        signal?.removeEventListener("abort", discard);
        worker.terminate();
        lane.worker = undefined;
        reject(signal?.reason ?? new Error("the worker failed"));
      };
      signal?.addEventListener("abort", discard);
      worker.onerror = discard;
      worker.onmessage = ({ data }) => {
        signal?.removeEventListener("abort", discard);
        if (data.bytes) resolve(data.bytes);
        else if (data.refusal) reject(new Refusal(data.refusal));
        else discard();
      };
      worker.postMessage(json);
    });
  const result = lane.queue.then(run);
  lane.queue = result.catch(() => {});
  return result;
}
