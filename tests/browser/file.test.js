// The app in one file, opened from a disk with no network.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, Visitor, amazons, launch } from "./setup.js";

const stick = mkdtempSync(join(tmpdir(), "amazons-"));
const file = join(stick, "Кружок 5 класс", "amazons.html");
const world = { host: { url: pathToFileURL(file).href } };

before(async () => {
  mkdirSync(join(file, ".."));
  copyFileSync("target/site/amazons.html", file);
  world.browser = await launch();
});
after(async () => {
  await world.browser.close();
  rmSync(stick, { recursive: true });
});

const arrive = (t) => Visitor.arrive(t, world, { ...DESKTOP, offline: true });

test("it plays, keeps the game over a reload, and exports it", async (t) => {
  const teacher = await arrive(t);
  await teacher.tap("a1-b2/b1");
  await teacher.crosses(2);
  await teacher.page.reload();
  await teacher.crosses(2);
  await teacher.press("Games");
  await teacher.sees("not in the file amazons.html");
  await teacher.inspect("file-games");
  const saved = await teacher.download("Games as SGF");
  assert.match(amazons(["convert", "-", "--to", "moves"], saved), /^1\. a1-b2\/b1/);
});

test("it analyses, teaches and prints", async (t) => {
  const teacher = await arrive(t);
  await teacher.press("Analyse");
  await teacher.sees("White wins");
  await teacher.inspect("file-analysis");
  await teacher.press("Learn");
  await teacher.press(/^Today’s puzzle/);
  await teacher.sees("Find a move that wins");
  await teacher.inspect("file-learning");
  await teacher.press("Teacher");
  assert.equal((await teacher.download("Download the PDF")).subarray(0, 4).toString(), "%PDF");
});

test("it says what it cannot do, and its links name no folder and can be pasted", async (t) => {
  const teacher = await arrive(t);
  await teacher.tap("a1-b2/b1");
  await teacher.crosses(2);
  await teacher.menu("Share");
  await teacher.press(/^Look/);
  await teacher.sees("a click on its links opens nothing");
  const link = await teacher.dialog.locator("textarea:visible").inputValue();
  assert.match(link, /^amazons\.html#v=1/);
  await teacher.press("Close");
  await teacher.goOnline();
  await teacher.sees("classes need the program");

  const friend = await arrive(t);
  await friend.paste(link);
  await friend.crosses(2);
});
