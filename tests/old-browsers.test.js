// The linters are set up to refuse what the oldest browsers lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

test("newer scripts are refused", async () => {
  const isRefused = async (code) => {
    const [{ messages }] = await new ESLint().lintText(code, { filePath: "crates/web/page/sample.js" });
    return messages.some(({ ruleId }) => /^(compat|es-x|no-restricted)/.test(ruleId));
  };
  for (const code of [
    "list.at(-1);",
    "list.toSorted();",
    'Object.hasOwn({}, "a");',
    "structuredClone(1);",
    'new BroadcastChannel("a");',
    "class Later { static {} }",
    "/(?<=a)b/.test('');",
    "await 1;",
    "signal.throwIfAborted();",
    "dialog.showModal();",
    "map.keys().toArray();",
  ]) {
    assert.ok(await isRefused(code), code);
  }
  assert.ok(!(await isRefused("class Now { #a = 1; #b() { return (this.#a ??= list.map(String)); } }")));
});

test("newer styles are refused", async () => {
  for (const code of [
    "a:has(b) { top: 0 }",
    "a:focus-visible { top: 0 }",
    "a { container-type: size }",
    "a { height: 1dvh }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { & b { top: 0 } }",
  ]) {
    assert.ok((await stylelint.lint({ code, codeFilename: "crates/web/page/sample.css" })).errored, code);
  }
});
