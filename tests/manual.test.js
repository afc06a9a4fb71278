// Every link of the READMEs and the manual leads somewhere, in a download too.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const MANUAL = readdirSync("docs").filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "README.ru.md", "CHANGELOG.md", ...MANUAL.map((name) => join("docs", name))];
const IN_A_DOWNLOAD = /^(docs\/|bots\/|README|CHANGELOG|LICENSE)/;
const ELSEWHERE = /^(https?:|\.\.\/\.\.\/releases)/;

const prose = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

function anchorsOf(page) {
  const titles = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase());
  return titles.map((title) => title.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return IN_A_DOWNLOAD.test(target) && existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test("the manual has no broken link", () => {
  const links = PAGES.flatMap((page) => [...prose(page).matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => [page, link]));
  assert.ok(links.length > PAGES.length);
  assert.deepEqual(
    links.filter(([page, link]) => !ELSEWHERE.test(link) && !leadsSomewhere(page, link)),
    [],
  );
});
