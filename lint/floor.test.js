// The linters refuse what is beyond the floor, and nothing that only looks like it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";

const SCRIPT = "crates/web/page/sample.js";
const STYLE_SHEET = "crates/web/page/sample.css";
const SITE = "target/site";

const eslint = new ESLint();

/** The numbers of the lines that are beyond the floor. */
async function refusedLines(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  const beyond = messages.filter(({ fatal, ruleId }) => fatal || /^floor\/|^no-restricted-syntax$/.test(ruleId));
  return new Set(beyond.map(({ line }) => line));
}

async function assertVerdicts(filePath, refused, allowed) {
  const lines = [...refused, ...allowed];
  const numbers = await refusedLines(filePath, lines.join("\n"));
  const found = lines.filter((_, index) => numbers.has(index + 1));
  assert.deepEqual(found, refused);
}

test("built-ins, web APIs and syntax", () =>
  assertVerdicts(
    SCRIPT,
    [
      "[1].at(-1);",
      '"a".at(0);',
      "new Uint8Array(1).at(0);",
      "/** @type {readonly number[]} */ ([1]).findLast(Boolean);",
      "/** @type {[number, string]} */ ([1, 'a']).at(0);",
      "/** @type {number[] | string} */ (name).at(0);",
      "[1].toSorted();",
      'Object.hasOwn({}, "a");',
      "Object.groupBy([], String);",
      "Promise.withResolvers();",
      "new Set().union(new Set());",
      "new Map().keys().map(String);",
      "structuredClone(1);",
      "window.requestIdleCallback(() => {});",
      'new BroadcastChannel("a");',
      "crypto.randomUUID();",
      "AbortSignal.timeout(1);",
      "/** @type {AbortSignal | undefined} */ (new AbortController().signal)?.throwIfAborted();",
      "const { reason } = new AbortController().signal;",
      'document.createElement("dialog").showModal();',
      'document.querySelector("form")?.requestSubmit();',
      "document.body.inert = true;",
      'document.body.ariaLabel = "a";',
      "navigator.share({});",
      "class Later { static {} }",
      "/(?<=a)b/.test('');",
      "await 1;",
    ],
    [
      "({ at: () => 1 }).at();",
      '"a".replaceAll("a", "b");',
      "document.body.replaceChildren();",
      "navigator.share?.({});",
      'typeof structuredClone === "function";',
      "class Now { #a = 1; #b() { return (this.#a ??= 2); } }",
      "async () => await 1;",
    ],
  ));

test("the APIs of workers", () => assertVerdicts("site/offline.js", ["navigator.locks.query();"], ["caches.keys();"]));

test("syntax after ES2022, and in floor.js after ES5", async () => {
  await assertVerdicts(SCRIPT, ["/a/v;"], []);
  await assertVerdicts("crates/web/page/floor.js", ["const a = 1;"], []);
});

test("CSS", () =>
  assertVerdicts(
    STYLE_SHEET,
    [
      "a { color: light-dark(red, blue) }",
      "a { --ink: light-dark(red, blue) }",
      "a { color: var(--ink, color-mix(in srgb, red, blue)) }",
      "a { color: red; color: color-mix(in srgb, var(--ink), blue) }",
      "a { color: oklch(50% 0.1 20) }",
      "a { color: rgb(from red r g b) }",
      "a:has(b) { top: 0 }",
      "a:focus-visible { top: 0 }",
      "a::backdrop { top: 0 }",
      "a { container-type: inline-size }",
      "@container (min-width: 1px) { a { top: 0 } }",
      "@layer base { a { top: 0 } }",
      "@media (width > 1px) { a { top: 0 } }",
      "a { width: 1cqw }",
      "a { height: calc(100dvh - 1px) }",
      "a { & b { top: 0 } }",
      "a { b { top: 0 } }",
      "a { @media print { top: 0 } }",
      "a { grid-template-columns: subgrid }",
      "a { user-select: none }",
    ],
    [
      "a { height: 100vh; height: 100dvh }",
      "a { -webkit-user-select: none; user-select: none }",
      "@supports selector(:has(b)) { a:has(b) { height: 1dvh } }",
      "@media (min-width: 1px) and (hover: hover) { :is(a, b)::after { inset: 0; aspect-ratio: 1 } }",
      "a { --side: min(1vw, 2rem); color: rgb(0 0 0 / 50%); display: flex; gap: 1px }",
      "a { outline: 1px solid; cursor: pointer }",
    ],
  ));

test("the scripts that wasm-bindgen generates", async () => {
  assert.ok(existsSync(SITE), "run `cargo xtask site` first");
  const scripts = readdirSync(SITE, { recursive: true }).filter((path) => path.endsWith("-wasm.js"));
  assert.ok(scripts.length > 0);
  for (const script of scripts) {
    const text = readFileSync(`${SITE}/${script}`, "utf8");
    const lines = [...(await refusedLines(SCRIPT, text))].map((number) => text.split("\n")[number - 1]);
    // It compares the buffers themselves where `detached` is undefined.
    const unguarded = lines.filter((line) => !line.includes(".detached === undefined"));
    assert.deepEqual(unguarded, [], script);
  }
});
