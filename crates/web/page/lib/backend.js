// The two ways to reach the controller: the server that sent this page, or WebAssembly in workers.

import { startWorker } from "../assets.js";

/** @import { Call, Order } from "../../types/api.js" */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** The header by which our server's answers are told from a proxy's or a hotspot's pages. */
const OUR_HEADER = "amazons-answer";
const CALL_ROUTE = "api/call";
const UNAVAILABLE = 503;
const TOO_MANY = 429;
/** The milliseconds after which a silent server counts as lost. It thinks for a minute at the most. */
const PATIENCE = 120_000;

/** @param {string} name */
function hasMeta(name) {
  return Boolean(globalThis.document?.querySelector(`meta[name="${name}"]`));
}

export const isStatic = hasMeta("amazons-static");
/** Whether this is the static site in one file. */
export const isFile = hasMeta("amazons-file");

/** The controller said no, in a sentence for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] If it is a server's.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
/** The controller was reached, and broke. Any error but this or a refusal means that it was not reached. */
export class Crash extends Error {}

/** The server has too much to do just now. */
class Busy extends Refusal {}

export const connection = {
  /** Hears each sign that the controller can be reached. */
  onanswer: () => {},
  /**
   * The token of the seat that the tab is in. Calls then spend its share of the server, and not that of their address.
   * @type {string | undefined}
   */
  token: undefined,
};

/**
 * Whether the same call may well succeed in a moment.
 * @param {unknown} error
 */
export function isPassing(error) {
  return error instanceof Busy || !(error instanceof Refusal || error instanceof Crash);
}

/**
 * @param {Call} call
 * @param {AbortSignal} [signal] Ends the work too, not just the wait for it.
 * @param {number} [patience] How long to wait for a server, in milliseconds.
 * @returns {Promise<Bytes>}
 */
export async function sendCall(call, signal, patience) {
  const json = JSON.stringify(call);
  const { token } = connection;
  if (!isStatic) return request(CALL_ROUTE, { body: json, token, language: call.lang, signal, patience });
  // The controller knows which calls are searches. The worker for taps hands those back, so it is never busy for long.
  const quick = await taps.run(json, call.lang);
  if (signal?.aborted) throw calledOff();
  // Live analysis goes on for long, and no hint or review should wait for it.
  const queue = call.call === "assess" ? analyses : searches;
  const bytes = quick ?? /** @type {Bytes} */ (await queue.run(json, call.lang, signal));
  connection.onanswer();
  return bytes;
}

/**
 * @param {Order} order
 * @returns {Promise<Bytes>}
 */
export async function sendOrder(order) {
  const json = JSON.stringify(order);
  return isStatic
    ? /** @type {Bytes} */ (await printing.run(json, order.lang))
    : request("api/print", { body: json, token: connection.token, language: order.lang });
}

function calledOff() {
  return new DOMException("the answer is no longer wanted", "AbortError");
}

/**
 * Asks the server. With a body, it is a POST.
 * @param {string} route
 * @param {{ body?: string, token?: string, language: string, signal?: AbortSignal, patience?: number }} parts
 */
export async function request(route, { body, token, language, signal, patience = PATIENCE }) {
  const headers = new Headers({ "content-type": "application/json", "accept-language": language });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  if (signal?.aborted) giveUp();
  try {
    const response = await fetch(route, { method: body ? "POST" : "GET", headers, body, signal: attempt.signal });
    if (!response.headers.has(OUR_HEADER)) throw new Error("something else has answered");
    const { status } = response;
    // The rooms are unavailable when their disk fails, which is no matter of a moment.
    const isBusy = status === TOO_MANY || (status === UNAVAILABLE && route === CALL_ROUTE);
    if (isBusy) throw new Busy((await response.json()).error, status);
    connection.onanswer();
    if (!response.ok) throw new Refusal((await response.json()).error, status);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw attempt.signal.aborted && !signal?.aborted ? new Error("the server is silent") : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/** A worker that takes one call at a time. It starts when it is first needed. */
class WorkerQueue {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {"play" | "print"} build
   * @param {boolean} maySearch
   */
  constructor(build, maySearch) {
    this.build = build;
    this.maySearch = maySearch;
  }

  /**
   * @param {string} json
   * @param {string} language
   * @param {AbortSignal} [signal]
   * @returns {Promise<Bytes | undefined>} Nothing for a search that this worker may not do.
   */
  run(json, language, signal) {
    const result = this.#queue.then(() => this.#runNow(json, language, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {string} json
   * @param {string} language
   * @param {AbortSignal} [signal]
   * @returns {Promise<Bytes | undefined>}
   */
  #runNow(json, language, signal) {
    if (signal?.aborted) throw calledOff();
    const worker = (this.#worker ??= startWorker(this.build));
    return new Promise((resolve, reject) => {
      // A busy worker hears no message, so the only way to stop it is to end it.
      const discard = (/** @type {unknown} */ reason) => {
        signal?.removeEventListener("abort", onabort);
        worker.terminate();
        this.#worker = undefined;
        reject(reason);
      };
      const onabort = () => discard(calledOff());
      signal?.addEventListener("abort", onabort);
      worker.onerror = () => discard(new Error("the worker did not load"));
      worker.onmessage = ({ data }) => {
        signal?.removeEventListener("abort", onabort);
        if (data.failure === "crash") discard(new Crash());
        else if (data.failure) discard(new Error("the controller did not load"));
        else if (data.refusal) reject(new Refusal(data.refusal));
        else resolve(data.bytes);
      };
      worker.postMessage({ json, language, maySearch: this.maySearch });
    });
  }
}

const taps = new WorkerQueue("play", false);
const searches = new WorkerQueue("play", true);
const analyses = new WorkerQueue("play", true);
const printing = new WorkerQueue("print", true);
