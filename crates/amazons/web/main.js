// Puts the page together: the header, the sections, the shortcuts, and what arrives by link, paste or drop.

import { analyse, holdStudy, openFile, openText, study } from "./analyse.js";
import { isStatic } from "./backend.js";
import { button, byId, fill, html, showBoard } from "./dom.js";
import { learn, practice } from "./learn.js";
import { play } from "./play.js";
import { print, printed } from "./print.js";
import { call, report, shell, speak, watchStorage, word } from "./shell.js";
import { drawStage } from "./stage.js";
import { kept, thisTab } from "./storage.js";

/** @import { Scene, Section } from "./types.js" */

/** @type {Record<string, Section>} */
const SECTIONS = { play, learn, analyse, print };
/** By physical key, so that they work on any layout. @type {Record<string, string>} */
const SHORTCUTS = { Escape: "cancel", KeyZ: "undo", KeyY: "redo", KeyH: "hint", ArrowLeft: "undo", ArrowRight: "redo" };

let current = "play";
/** A button that is replaced while it is held down gets no click, so drawing waits. */
const press = { held: false, missed: false };

shell.render = () => {
  press.missed = press.held;
  if (press.held) return;
  const { table, controls, panel } = SECTIONS[current];
  byId("stage").hidden = !table;
  if (!table?.scene) return;
  drawStage(table, table.scene, controls(table.scene));
  fill(byId("panel"), panel(table.scene));
};

shell.go = async (name) => {
  const { table, enter } = SECTIONS[name];
  const stale = table?.scene && name !== current;
  current = document.body.dataset.section = name;
  thisTab.set("section", name);
  if (table?.listed) printed.table = table;
  drawHeader();
  showBoard();
  await enter();
  // The language or the overlay may have changed since it was last on show.
  if (stale && table?.scene?.view.messages.length === 0) await table.send({ do: "look" });
  shell.render();
};

function drawHeader() {
  const tabs = Object.keys(SECTIONS).map((name) =>
    button(word(name), () => shell.go(name).catch(report), { "aria-current": name === current ? "page" : "false" }),
  );
  const other = shell.language === "ru" ? "en" : "ru";
  fill(/** @type {HTMLElement} */ (document.querySelector("header")), [
    html("h1", {}, word("title")),
    html("nav", { "aria-label": word("sections") }, ...tabs),
    button(word("language"), () => translate(other).catch(report), { lang: other, "data-key": "language" }),
    button("◐", switchTheme, { "aria-label": word("theme") }),
  ]);
}

/** @param {string} language */
async function translate(language) {
  await speak(language);
  kept.set("language", language);
  await Promise.all(Object.values(SECTIONS).map(({ table }) => table?.send({ do: "look" })));
  await shell.go(current);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  kept.set("theme", dataset.theme);
}

/** Opens the link in the address, if there is one. Returns the section that shows it. */
async function openLink() {
  const link = location.hash.slice(1);
  if (!link) return undefined;
  /** @type {Scene | undefined} */
  const scene = await call("tap", { call: "open", source: { link } }).catch(report);
  // From here on the tab remembers the game, and a reload must not start it again.
  history.replaceState(null, "", location.pathname + location.search);
  if (!scene) return undefined;
  (scene.view.task ? practice : study).adopt(scene, true);
  if (!scene.view.task) holdStudy();
  return scene.view.task ? "learn" : "analyse";
}

/** @param {Event} event */
function isBusyElsewhere({ target }) {
  return document.querySelector("dialog") || (target instanceof Element && target.closest("input, textarea, select"));
}

function listen() {
  const release = () => {
    press.held = false;
    if (press.missed) setTimeout(shell.render, 50);
  };
  addEventListener("pointerdown", ({ target, button }) => {
    press.held = button === 0 && target instanceof Element && target.closest("button") !== null;
  });
  for (const event of ["pointerup", "pointercancel", "blur"]) addEventListener(event, release);
  addEventListener("hashchange", async () => shell.go((await openLink()) ?? current));
  addEventListener("keydown", (event) => {
    const request = SHORTCUTS[event.code];
    if (!request || event.defaultPrevented || event.altKey || isBusyElsewhere(event)) return;
    if (event.code === "KeyZ" || !(event.ctrlKey || event.metaKey)) SECTIONS[current].table?.send({ do: request });
  });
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
  await speak(shell.language);
  watchStorage();
  listen();
  await shell.go((await openLink()) ?? thisTab.get("section", (name) => Object.hasOwn(SECTIONS, name)) ?? "play");
  // Browsers allow it only on a secure address. Elsewhere the site still works, online.
  if (isStatic) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

// The words come from the controller, so this one sentence cannot.
start().catch(() =>
  fill(byId("notice"), [
    html("p", {}, "Игра не загрузилась, обновите страницу. The game did not load; reload the page."),
  ]),
);
