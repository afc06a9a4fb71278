// Seeded sequences of actions from several tabs, with reloads, stale tabs and imports. Nothing that was written is
// lost, and no game is counted twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { call } from "../../crates/web/page/lib/calls.js";
import { notices } from "../../crates/web/page/lib/notices.js";
import { restoreBackup, writeBackup } from "../../crates/web/page/library/backup.js";
import { stateOf } from "../../crates/web/page/library/games.js";
import { FIRST_GAME } from "../../crates/web/page/session/sessions.js";
import { Device, useController } from "./device.js";

const RUNS = Number(process.env.RUNS ?? 25);
const TABS = 3;
const HOMEWORK = { positions: ["a", "b", "c", "d"], code: null, link: "homework" };

useController();

function pick(items, choice) {
  return items[choice % items.length];
}

/** Taps a legal move, as the tab sees the game. Returns the line that it means, and whether the board took it. */
async function tapMove(session, choice) {
  const { choices, state } = session.scene;
  if (!choices) return {};
  const from = pick(Object.keys(choices.steps), choice);
  const to = pick(Object.keys(choices.steps[from]), choice);
  const arrow = pick(choices.steps[from][to].split(" "), choice);
  await Promise.all([from, to, arrow].map((square) => session.tap(square)));
  const line = [...state.cursor.moves, `${from}-${to}/${arrow}`];
  return { id: state.game.id, line, isTaken: String(session.scene.state.cursor.moves) === String(line) };
}

async function gameIn({ sessions }, mode) {
  await sessions.loadGame(mode);
  return sessions.game;
}

/** Each gets a tab, what has been written so far, and a number to choose by. */
const ACTIONS = {
  async start({ sessions }, _written, choice) {
    const clock = choice % 3 === 0 ? { seconds: 3600, increment: 5 } : null;
    const terms = { ...FIRST_GAME, board: "botzone", players: ["human", "human"], fair: choice % 2 === 0, clock };
    await sessions.startGame(terms);
  },
  async move(tab, written, choice) {
    const { isTaken, ...played } = await tapMove(await gameIn(tab, "play"), choice);
    if (isTaken) written.played.push(played);
  },
  async sideLine(tab, written, choice) {
    const { isTaken, ...tried } = await tapMove(await gameIn(tab, "explore"), choice);
    if (isTaken) written.tried.push(tried);
  },
  async comment(tab, written) {
    const session = await gameIn(tab, "explore");
    const { can, comment, state } = session.scene;
    if (!can.comment) return;
    const text = `Note ${written.comments.length}.`;
    written.comments.push({ id: state.game.id, text });
    const whole = [comment, text].filter(Boolean).join("\n\n");
    await session.edit({ do: "comment", text: whole, replaces: comment ?? "" }, state.cursor.moves);
  },
  async resign(tab, written) {
    const session = await gameIn(tab, "play");
    await session.send({ do: "resign" });
    if (session.scene.state.game.outcome) written.ended.push({ id: session.id });
  },
  async reopen({ games, sessions }, _written, choice) {
    await sessions.openSaved(pick(games.all(), choice)?.game.id);
  },
  async solve({ progress }, written, choice) {
    const index = choice % HOMEWORK.positions.length;
    await progress.openHomework(HOMEWORK);
    await progress.markHomework(HOMEWORK.link, index, true);
    await progress.markDone({ id: `lesson-${index}` });
    written.solved.add(index);
  },
  async save({ games }, written, choice) {
    const saved = pick(games.all(), choice);
    if (!saved) return;
    const { sgf, links } = await call({ call: "export", state: stateOf(saved), own: true });
    written.files.push({ backup: await writeBackup(games) }, { text: sgf });
    if (saved.game.moves.length > 0) written.files.push({ link: links.game });
  },
  async import({ games, sessions }, written, choice) {
    const file = pick(written.files, choice);
    if (file?.backup) await restoreBackup(games, file.backup);
    else if (file) await sessions.arrive(file);
  },
  async wake({ library, unheard, sessions }) {
    for (const event of unheard.splice(0)) await library.hear(event);
    await sessions.follow();
  },
};
const NAMES = [...Object.keys(ACTIONS), "reload", "move", "move", "move", "sideLine", "sideLine", "comment", "import"];

async function check({ games, progress, troubles }, written) {
  const all = [...written.played, ...written.tried, ...written.comments, ...written.ended];
  const listed = games.all().map(({ game }) => game.id);
  assert.deepEqual(listed.sort(), [...new Set(all.map(({ id }) => id))].sort());
  assert.ok(games.all().every(({ isRecord }) => !isRecord));
  for (const { id, line } of written.played) assert.deepEqual(games.get(id).game.moves.slice(0, line.length), line);
  for (const { id } of written.ended) assert.ok(games.get(id).game.outcome);
  for (const { id, text } of written.comments) assert.equal(games.get(id).study.split(text).length, 2, text);
  for (const { id, line } of written.tried) {
    const state = stateOf(games.get(id), "explore");
    const visited = await call({ call: "play", state, request: { do: "go", moves: line } });
    assert.equal(visited.state.study, state.study, `${line} is in the study`);
  }
  for (const index of written.solved) {
    assert.equal(progress.homework(HOMEWORK.link).marks[index], "first");
    assert.ok(progress.isDone({ id: `lesson-${index}` }));
  }
  assert.deepEqual([...troubles, ...notices.latest], []);
}

/** In each round, one tab or several act at once. */
async function run(rounds, totals) {
  const device = new Device();
  const written = { played: [], tried: [], comments: [], ended: [], solved: new Set(), files: [] };
  const tabs = [await device.openTab()];
  await ACTIONS.start(tabs[0], written, 1);
  await ACTIONS.move(tabs[0], written, 1);
  while (tabs.length < TABS) tabs.push(await device.openTab());
  const act = async ({ tab, name, choice }) => {
    if (name === "reload") tabs[tab] = await device.openTab(tabs[tab].sessionStorage);
    else await ACTIONS[name](tabs[tab], written, choice);
  };
  for (const round of rounds) await Promise.all(round.map(act));

  const last = await device.openTab();
  await check(last, written);
  const elsewhere = await new Device().openTab();
  await restoreBackup(elsewhere.games, await writeBackup(last.games));
  await check(elsewhere, written);
  const times = ({ games }) => Object.fromEntries(games.all().map(({ game, updated }) => [game.id, updated]));
  assert.deepEqual(times(elsewhere), times(last));
  for (const kind of Object.keys(totals)) totals[kind] += written[kind].length;
}

test("nothing that was written is lost, and no game is counted twice", async () => {
  const action = fc.record({ tab: fc.nat(TABS - 1), name: fc.constantFrom(...NAMES), choice: fc.nat(1000) });
  const round = fc.uniqueArray(action, { minLength: 1, maxLength: TABS, selector: ({ tab }) => tab });
  const totals = { played: 0, tried: 0, comments: 0, ended: 0, files: 0 };
  const property = fc.asyncProperty(fc.array(round, { minLength: 20, maxLength: 30 }), (each) => run(each, totals));
  await fc.assert(property, { seed: 1, numRuns: RUNS, unbiased: true, endOnFailure: true });
  for (const [kind, count] of Object.entries(totals)) assert.ok(count > RUNS, `${count} ${kind}`);
});

test("a tab that has fallen behind makes no move in a game that has gone on, and gives no time back", async () => {
  const device = new Device();
  const [first, written] = [await device.openTab(), { played: [] }];
  await ACTIONS.start(first, written, 0);
  await ACTIONS.move(first, written, 1);
  const second = await device.openTab();
  await ACTIONS.move(second, written, 2);
  const { game } = second.sessions.game.scene.state;
  second.games.noteTimeUsed(game, 60_000);

  assert.equal((await tapMove(first.sessions.game, 3)).isTaken, false);
  assert.deepEqual(first.sessions.game.scene.state.game, game);
  assert.equal(first.sessions.game.clock.used, 60_000);
});

test("a side line in each of two tabs is kept, though neither has heard of the other", async () => {
  const device = new Device();
  const written = { played: [], tried: [], comments: [], ended: [], solved: [] };
  const first = await device.openTab();
  await ACTIONS.start(first, written, 1);
  await ACTIONS.move(first, written, 1);
  const second = await device.openTab();
  for (const [choice, tab] of [first, second, first, second].entries()) {
    await ACTIONS.sideLine(tab, written, choice);
    await ACTIONS.comment(tab, written);
  }
  assert.equal(written.tried.length, 4);
  await check(await device.openTab(), written);
});

test("a tab whose write was refused does not replace what another has stored since", async () => {
  const device = new Device();
  const written = { played: [], tried: [], comments: [], ended: [], solved: new Set() };
  const disk = device.faultyDisk();
  const first = await device.openTab(undefined, disk);
  await ACTIONS.start(first, written, 1);
  await ACTIONS.move(first, written, 1);
  disk.isFull = true;
  await tapMove(first.sessions.game, 2);
  await ACTIONS.solve(first, { solved: new Set() }, 0);
  disk.isFull = false;
  assert.ok(first.troubles.includes("storage-full"));

  const second = await device.openTab();
  for (const choice of [3, 4, 5]) await ACTIONS.move(second, written, choice);
  await ACTIONS.solve(second, written, 1);
  await ACTIONS.move(first, written, 6);
  await ACTIONS.solve(first, written, 2);
  await check(await device.openTab(), written);
});

test("a game that was only looked at can still be answered by link", async () => {
  const [anna, bo] = [await new Device().openTab(), await new Device().openTab()];
  await anna.sessions.startGame({ ...FIRST_GAME, players: ["human", "elsewhere"], fair: true });
  await tapMove(anna.sessions.game, 1);
  const { links } = await call({ call: "export", state: anna.sessions.game.scene.state, own: true });
  for (const link of [links.game, links.answer]) await bo.sessions.arrive({ link });
  const { by_link, can } = bo.sessions.game.scene;
  assert.deepEqual([by_link, can.play, can.help, bo.games.all().length], [true, true, false, 1]);
});

/** A tab in which `act` is cut off at its first write, as by closing it. */
async function closedDuring(device, act, prepare = () => {}) {
  let onwrite;
  const disk = device.watchedDisk((begin, mode) => {
    const real = begin();
    if (!onwrite || mode !== "readwrite") return real;
    real.onabort = onwrite;
    queueMicrotask(() => real.abort());
    return { objectStore: (name) => real.objectStore(name) };
  });
  const tab = await device.openTab(undefined, disk);
  await prepare(tab);
  await new Promise((resolve) => {
    onwrite = resolve;
    act(tab);
  });
  return tab;
}

const start = (tab) => ACTIONS.start(tab, {}, 1);

test("a move that is on show outlasts a closed tab that cuts off its write", async () => {
  const device = new Device();
  const closed = await closedDuring(device, (tab) => tapMove(tab.sessions.game, 1), start);
  const { games } = await device.openTab();
  assert.deepEqual(games.all()[0].game, closed.sessions.game.scene.state.game);
});

test("so do settings, marks and deletions, though several writes of one record are under way", async () => {
  const device = new Device();
  const act = ({ library }) => {
    library.setSetting("look", "chequered");
    library.setSetting("look", "notebook");
    library.merge("lesson/1", true);
    library.change("setting/sound", () => undefined);
  };
  await closedDuring(device, act, ({ library }) => library.setSetting("sound", "off"));
  const { library } = await device.openTab();
  assert.deepEqual(library.list("setting/look"), [["", "notebook"]]);
  assert.deepEqual([library.get("lesson/1"), library.get("setting/sound")], [true, undefined]);
  assert.deepEqual(library.instant.keys(), ["changed"]);
});

test("a write that was cut off does not undo what another tab has stored since", async () => {
  const device = new Device();
  const other = await device.openTab();
  await closedDuring(device, ({ library }) => library.setSetting("look", "chequered"));
  await other.library.setSetting("look", "notebook");
  assert.equal((await device.openTab()).library.get("setting/look"), "notebook");
});
