// A static host whose content and network a test can change, and versions of the site for it to serve.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

const BUILT = "target/site";
const BASE = "/some/class/";
/** As long as GitHub Pages lets a browser keep any answer. */
const CACHING = "max-age=600";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ version: string, files: Map<string, Buffer | string> }} Site */

/** @returns {Site} What `cargo xtask site` has built. */
export function builtSite() {
  const paths = readdirSync(BUILT, { recursive: true }).filter((path) => statSync(join(BUILT, path)).isFile());
  const files = new Map(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(BUILT, path))]));
  const [version] = /v-[0-9a-f]+/.exec(files.get("index.html"));
  return { version, files };
}

/**
 * The site as it would be built with one more line at the start of a script.
 * @param {string} script
 * @param {string} line
 * @returns {Site}
 */
export function changedSite(script, line) {
  const built = builtSite();
  const text = `${line}\n${built.files.get(`${built.version}/${script}`)}`;
  const hash = createHash("sha256").update(text).digest();
  const version = `v-${hash.toString("hex", 0, 8)}`;
  const files = new Map([...built.files].map(([path, content]) => [path.replace(built.version, version), content]));
  const listing = JSON.parse(files.get(`${version}/files.json`));
  listing.common[script] = `sha256-${hash.toString("base64")}`;
  files.set(`${version}/${script}`, text);
  files.set(`${version}/files.json`, JSON.stringify(listing));
  files.set("index.html", String(files.get("index.html")).replaceAll(built.version, version));
  return { version, files };
}

export class Host {
  /** The paths that were asked for, in order. @type {string[]} */
  asked = [];
  /** Takes a request in place of the host, by returning something. @type {(path: string, response: any) => unknown} */
  interfere = () => false;

  #server = createServer((request, response) => this.#answer(request, response));
  /** @type {(() => void)[]} */
  #held = [];

  /** Starts a host that lasts as long as the test. */
  static async start(t, site = builtSite()) {
    const host = new Host();
    host.site = site;
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}${BASE}`;
    t.after(() => host.#server.close().closeAllConnections());
    return host;
  }

  /** Drops every connection. */
  disconnect() {
    this.interfere = (_path, response) => response.destroy();
  }

  /** Leaves requests for these paths unanswered until `recover`. @param {RegExp} paths */
  stall(paths) {
    this.interfere = (path, response) => paths.test(path) && this.#held.push(() => this.#send(path, response));
  }

  recover() {
    this.interfere = () => false;
    for (const send of this.#held.splice(0)) send();
  }

  /** The names of the WebAssembly modules that were asked for. */
  builds() {
    const names = this.asked.flatMap((path) => /([\w-]+)-wasm_bg\.wasm$/.exec(path)?.[1] ?? []);
    return [...new Set(names)].sort();
  }

  #answer(request, response) {
    const [address] = request.url.split("?");
    if (!address.startsWith(BASE)) return response.writeHead(404).end();
    const path = address.slice(BASE.length) || "index.html";
    this.asked.push(path);
    if (!this.interfere(path, response)) this.#send(path, response);
  }

  #send(path, response) {
    const content = this.site.files.get(path);
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": CACHING };
    response.writeHead(content === undefined ? 404 : 200, headers).end(content);
  }
}
