// A tournament's report, opened from its file.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, Visitor, amazons, launch } from "./setup.js";

const NAME = "</script><img src=x>";
const FIELD = `
[[bot]]
name = "${NAME}"
command = "botzone:sh -c 'echo \\"<b>oops</b>\\" >&2; echo 3 3 3 4 3 5'"
`;

test("a report lists forfeits, replays any game, and keeps names as text", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "amazons-"));
  const browser = await launch();
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, "field.toml"), FIELD);
  const lines = amazons(["tournament", join(folder, "field.toml"), "1", "2", "--seed", "1", "--json", "-o", folder])
    .trim()
    .split("\n");
  const whole = lines.map((line) => JSON.parse(line)).find((game) => game.forfeit === null);

  const reader = new Visitor();
  const page = (reader.page = await browser.newPage(DESKTOP));
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  await reader.sees("Board: 8×8");
  await reader.sees("An illegal move");
  await reader.inspect("report-standings");
  await page.getByRole("link", { name: NAME }).first().click();
  await reader.sees("Forfeits: 4");
  await page.locator("summary").first().click();
  await reader.sees("<b>oops</b>");
  await reader.inspect("report-forfeits");
  assert.equal(await page.locator("img, b").count(), 0);

  await page.goBack();
  await page.getByRole("link", { name: whole.white, exact: true }).first().click();
  await page
    .getByRole("link", { name: `Game ${whole.game}` })
    .last()
    .click();
  await page.getByRole("button", { name: "Forward" }).waitFor();
  await page.keyboard.press("Home");
  await page.getByRole("button", { name: "Forward" }).click();
  assert.equal(await page.locator(".board .arrow").count(), 1);
  await page.keyboard.press("End");
  await reader.inspect("report-game");
  const letters = { white: "Q", black: "q", arrow: "*" };
  const cells = await page.locator(".board span").evaluateAll((all) => all.map((cell) => cell.classList[0]));
  const [rows] = whole.position.split(" ");
  const expected = rows.replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(run));
  assert.equal(cells.map((kind) => letters[kind] ?? ".").join(""), expected);

  const fen = page.getByLabel("FEN");
  assert.equal(await fen.inputValue(), whole.position);
  assert.equal(await page.locator(".graph span").count(), whole.moves.length + 1);
  await page.getByRole("button", { name: "Show this move" }).click();
  const played = await fen.inputValue();
  await page.getByRole("button", { name: "Show the better one" }).click();
  assert.notEqual(await fen.inputValue(), played);
  await page.getByRole("button", { name: "Copy the FEN" }).click();
  await reader.sees("Copied");
  await reader.inspect("report-better");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the game").click()]);
  assert.ok(readFileSync(join(folder, "games.sgf"), "utf8").includes(readFileSync(await download.path(), "utf8")));
});
