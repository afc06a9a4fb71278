// Puts the page together: the header, the screens, the shortcuts, and what arrives by link, paste or drop.

import { openFile, openText } from "./analyse/import.js";
import { startReview } from "./analyse/reviewer.js";
import { analyse } from "./analyse/screen.js";
import { learn } from "./learn/screen.js";
import { play } from "./play/screen.js";
import { print, printed } from "./print/screen.js";
import { isStatic } from "./shared/backend.js";
import { button, byId, fill, html, showBoard } from "./shared/dom.js";
import { notify, report } from "./shared/notices.js";
import { call, shell, speak, word } from "./shared/shell.js";
import { drawStage } from "./shared/stage.js";
import { kept, thisTab, trouble } from "./shared/storage.js";
import { analyseGame, analyseRecord, game, practice, record } from "./shared/tables.js";

/** @import { Screen, ScreenName } from "../types/page.js" */

/** @type {Record<ScreenName, Screen>} */
const SCREENS = { play, learn, analyse, print };
/**
 * By physical key, so that they work on any layout.
 * @type {Record<string, "cancel" | "undo" | "redo" | "hint">}
 */
const SHORTCUTS = { Escape: "cancel", KeyZ: "undo", KeyY: "redo", KeyH: "hint", ArrowLeft: "undo", ArrowRight: "redo" };
/** The milliseconds from the release of a button to its click, at the most. */
const CLICK_DELAY = 50;

/** @type {ScreenName} */
let current = "play";
/** A button that is replaced while it is held down gets no click, so drawing waits. */
const press = { held: false, missed: false };

shell.render = () => {
  press.missed = press.held;
  if (press.held) return;
  const screen = SCREENS[current];
  const table = screen.table();
  byId("stage").hidden = !table;
  if (!table?.scene) return;
  drawStage(table, table.scene, screen.controls(table.scene));
  fill(byId("panel"), screen.panel(table.scene));
};

shell.go = async (name) => {
  const screen = SCREENS[name];
  const wasAway = name !== current;
  current = name;
  document.body.dataset.section = name;
  thisTab.set("section", name);
  drawHeader();
  showBoard();
  await screen.enter();
  const table = screen.table();
  if (table?.listedAs) printed.table = table;
  // The overlay may have changed since it was last on show.
  if (wasAway && table?.scene?.view.messages.length === 0) await table.send({ do: "look" });
  shell.render();
};

shell.review = async () => {
  analyseGame();
  await shell.go("analyse");
  await startReview(game);
};

function drawHeader() {
  const names = /** @type {ScreenName[]} */ (Object.keys(SCREENS));
  const tabs = names.map((name) =>
    button(word(name), () => shell.go(name).catch(report), { "aria-current": name === current ? "page" : "false" }),
  );
  const other = shell.words.next_language;
  fill(/** @type {HTMLElement} */ (document.querySelector("header")), [
    html("h1", {}, word("title")),
    html("nav", { "aria-label": word("sections") }, ...tabs),
    button(other.name, () => translate(other.code).catch(report), { lang: other.code, "data-key": "language" }),
    button("◐", switchTheme, { "aria-label": word("theme") }),
  ]);
}

/** @param {string} language */
async function translate(language) {
  await speak(language);
  kept.set("language", language);
  await Promise.all([game, record, practice].map((table) => table.send({ do: "look" })));
  await shell.go(current);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  kept.set("theme", dataset.theme);
}

/**
 * Opens the link in the address, if there is one.
 * @returns {Promise<ScreenName | undefined>} The screen that shows it.
 */
async function openLink() {
  const link = location.hash.slice(1);
  if (!link) return undefined;
  const scene = await call({ call: "open", source: { link } }).catch(report);
  // From here on the tab remembers the game, and a reload must not start it again.
  history.replaceState(null, "", location.pathname + location.search);
  if (!scene) return undefined;
  if (scene.view.task) {
    practice.adopt(scene);
    return "learn";
  }
  record.adopt(scene);
  analyseRecord();
  return "analyse";
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const request = SHORTCUTS[event.code];
  if (!request || event.defaultPrevented || event.altKey || isBusyElsewhere(event)) return;
  // With Ctrl the keys are the browser's own, except for Ctrl-Z.
  if ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ") return;
  const table = SCREENS[current].table();
  if (request === "hint") table?.ask(request);
  else table?.send({ do: request });
}

/** Storage reports each kind of trouble once, however often it is met. */
function watchStorage() {
  const told = new Set();
  trouble.report = (problem) => {
    if (!told.has(problem)) notify(word(problem));
    told.add(problem);
  };
}

/** @param {Event} event */
function isBusyElsewhere({ target }) {
  // A closed dialog stays in the document until its `close` event, which comes a moment later.
  return (
    document.querySelector("dialog[open]") || (target instanceof Element && target.closest("input, textarea, select"))
  );
}

function listen() {
  const release = () => {
    press.held = false;
    if (press.missed) setTimeout(shell.render, CLICK_DELAY);
  };
  addEventListener("pointerdown", ({ target, button }) => {
    press.held = button === 0 && target instanceof Element && target.closest("button") !== null;
  });
  for (const event of ["pointerup", "pointercancel", "blur"]) addEventListener(event, release);
  addEventListener("hashchange", async () => shell.go((await openLink()) ?? current));
  addEventListener("keydown", shortcut);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isBusyElsewhere(event)) openText(text).catch(report);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.querySelector("dialog")?.close();
    const file = event.dataTransfer?.files[0];
    (file ? openFile(file) : openText(event.dataTransfer?.getData("text") ?? "")).catch(report);
  });
}

async function start() {
  const theme = kept.get("theme");
  if (theme === "dark" || theme === "light") document.documentElement.dataset.theme = theme;
  await speak(kept.get("language", (code) => typeof code === "string") ?? navigator.language);
  watchStorage();
  listen();
  await shell.go((await openLink()) ?? thisTab.get("section", (name) => Object.hasOwn(SCREENS, name)) ?? "play");
  // Browsers allow it only on a secure address. Elsewhere the site still works, online.
  if (isStatic) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

// The words come from the controller, so this one sentence cannot.
start().catch(() =>
  fill(byId("notice"), [
    html("p", {}, "Игра не загрузилась, обновите страницу. The game did not load; reload the page."),
  ]),
);
