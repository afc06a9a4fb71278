// What brings a learner back is kept whole: attempts, own mistakes that come due, and guessed games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { language } from "../../crates/web/page/lib/language.js";
import { restoreBackup, writeBackup } from "../../crates/web/page/library/backup.js";
import { isDue } from "../../crates/web/page/library/recall.js";
import { Path } from "../../crates/web/page/screens/learn/path.js";
import { Device, useController } from "./device.js";

useController();

const POSITION = "5/3q*/5/1Q3/1*3 w - - 2 2";

test("a mistake comes back after ever longer breaks, and soon again once it is missed", () => {
  const dueFrom = (solved, missed) =>
    Array.from({ length: 31 }, (_, day) => `2030-01-${String(day + 1).padStart(2, "0")}`).find((day) =>
      isDue({ solved, missed }, day),
    );
  assert.equal(dueFrom(["2030-01-01"], ["2030-01-01"]), "2030-01-02");
  assert.equal(dueFrom(["2030-01-01"], []), "2030-01-04");
  assert.equal(dueFrom(["2030-01-01", "2030-01-04"], []), "2030-01-11");
  assert.equal(dueFrom(["2030-01-01", "2030-01-04"], ["2030-01-11"]), "2030-01-12");
  assert.equal(dueFrom(["2030-01-01", "2030-01-02", "2030-01-03"], []), "2030-01-04");
  assert.equal(dueFrom(["2029-01-01", "2029-01-04", "2029-01-11", "2029-02-01"], []), undefined);
});

test("a backup carries attempts, recalls and guesses, and only the first try at a puzzle counts", async () => {
  const [one, other] = [await new Device().openTab(), await new Device().openTab()];
  const attempt = { board: "paper", grade: 3, theme: "space" };
  await one.library.merge(`attempt/${POSITION}`, { ...attempt, solved: false, at: 1 });
  await one.progress.markRecall(POSITION, "2030-01-01", false);
  await one.progress.markGuessed(0, 5);
  await one.progress.markRulesKnown();
  await other.progress.markAttempt(POSITION, { ...attempt, solved: true });
  await other.progress.markRecall(POSITION, "2030-01-02", true);
  await other.progress.markGuessed(0, 3);
  await restoreBackup(other.games, await writeBackup(one.games));

  const { attempts } = other.progress.learner(language.words.puzzle_boards[0]);
  assert.deepEqual(attempts, [{ ...attempt, solved: false, at: 1, position: POSITION }]);
  assert.deepEqual(other.library.get(`recall/${POSITION}`), { solved: ["2030-01-02"], missed: ["2030-01-01"] });
  assert.deepEqual([other.progress.guessed(0), other.progress.knowsRules()], [5, true]);
});

test("the path begins further on for whoever has shown what they know", async () => {
  const { progress } = await new Device().openTab();
  const path = new Path(progress);
  const next = () => path.next && [path.next.chapter.id, path.next.lesson?.id];
  assert.deepEqual(next(), ["rules", "name-b2"]);
  for (const { lesson } of path.stepsOf(language.words.chapters[0])) if (lesson) await path.markDone(lesson);
  assert.deepEqual(next(), ["rules", undefined]);
  await progress.markWin("5x5", "1", false);
  assert.deepEqual(next(), ["squares", "reach-one"]);
  await progress.markWin("10x10", "1", false);
  assert.deepEqual(next(), ["large", "four"]);
  await progress.markWin("10x10", "5", false);
  assert.equal(next(), undefined);
});
