// What each release has stored comes into the library whole, wherever that is cut off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { storageSample } from "../browser/setup.js";
import { Device, useController } from "./device.js";

useController();

const SAMPLES = Object.fromEntries(["v1", "v1-written", "v2"].map((name) => [name, storageSample(name)]));

function entriesOf(stored, kind) {
  const entries = Object.entries(stored).filter(([key]) => key.startsWith(`amazons.v1.${kind}.`));
  return entries.map(([, text]) => JSON.parse(text));
}

/** The disk of a tab that is closed in its last write: either just before that is made, or just after. */
function closingAt(device, writes, isMade, onclose) {
  return device.watchedDisk((begin, mode) => {
    const real = begin();
    if (mode !== "readwrite" || writes-- > 0) return real;
    real.addEventListener(isMade ? "complete" : "abort", onclose);
    if (!isMade) queueMicrotask(() => real.abort());
    // The tab hears no more of it.
    return { objectStore: (name) => real.objectStore(name) };
  });
}

for (const [name, stored] of Object.entries(SAMPLES)) {
  test(`${name} opens whole`, async () => {
    const device = new Device(stored);
    const { games, library, troubles } = await device.openTab();
    const before = entriesOf(stored, "game").sort((a, b) => b.updated - a.updated);
    assert.deepEqual(troubles, []);
    assert.ok(before.length > 0);
    assert.deepEqual(
      games.all().map(({ updated }) => updated),
      before.map(({ updated }) => updated),
    );
    for (const { state, updated } of before.filter((each) => each.state.version === 2)) {
      const saved = games
        .all()
        .find(({ game }) => game.seed === state.game.seed && String(game.moves) === String(state.game.moves));
      assert.deepEqual({ ...saved.game, id: null }, { ...state.game, id: null });
      assert.deepEqual([saved.study, saved.updated], [state.study, updated]);
    }
    const digests = games.all().flatMap(({ digest }) => digest ?? []);
    assert.deepEqual(new Set(digests), new Set(entriesOf(stored, "digest")));
    assert.equal(library.list("lesson/").length, entriesOf(stored, "lesson").length);
    assert.deepEqual(entriesOf(device.localStorage, "game"), []);
  });

  test(`${name} comes to the same if its migration is cut off at any write`, async () => {
    const records = ({ library }) => Object.fromEntries(library.list("").filter(([, { isBlank }]) => !isBlank));
    const whole = records(await new Device(stored).openTab());
    let cuts = 0;
    for (let isCut = true; isCut; cuts++) {
      const device = new Device(stored);
      isCut = await new Promise((resolve) => {
        const disk = closingAt(device, Math.floor(cuts / 2), cuts % 2 === 1, () => resolve(true));
        device.openTab(undefined, disk).then(() => resolve(false));
      });
      assert.deepEqual(records(await device.openTab()), whole, `cut ${cuts}`);
    }
    assert.ok(cuts > Object.keys(whole).length);
  });
}

test("with a disk that takes nothing, the games are shown and the old entries stay", async () => {
  const stored = SAMPLES.v2;
  const device = new Device(stored);
  const { games, troubles } = await device.openTab(undefined, null);
  assert.equal(games.all().length, entriesOf(stored, "game").length);
  assert.ok(troubles.includes("storage-full"));
  for (const [key, text] of Object.entries(stored)) assert.equal(device.localStorage[key], text);
});
