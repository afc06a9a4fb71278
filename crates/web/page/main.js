// Puts the page together: the library, the sessions, the screens, and the frame that they share.

import { prepareSound } from "./board/sound.js";
import { Arrivals, takeOwnersSecret } from "./frame/arrivals.js";
import { History } from "./frame/history.js";
import { listenForKeys } from "./frame/keys.js";
import { ignoreDoubleTaps } from "./frame/presses.js";
import { frame } from "./frame/view.js";
import { learnAddress } from "./lib/address.js";
import { Refusal } from "./lib/backend.js";
import { afterFrame, showBoard } from "./lib/browser.js";
import { speak } from "./lib/calls.js";
import { h, patch } from "./lib/dom.js";
import { language, word } from "./lib/language.js";
import { notices, notify, report } from "./lib/notices.js";
import { drawing, redraw } from "./lib/redraw.js";
import { Router } from "./lib/router.js";
import { Folder } from "./library/folder.js";
import { Games } from "./library/games.js";
import { Library } from "./library/library.js";
import { migrate } from "./library/migration.js";
import { Preferences } from "./library/preferences.js";
import { Progress } from "./library/progress.js";
import { Seats } from "./library/seats.js";
import { AnalyseCtrl } from "./screens/analyse/ctrl.js";
import { analyseView } from "./screens/analyse/view.js";
import { GamesCtrl } from "./screens/games/ctrl.js";
import { gamesView } from "./screens/games/view.js";
import { LearnCtrl } from "./screens/learn/ctrl.js";
import { learnView } from "./screens/learn/view.js";
import { PlayCtrl } from "./screens/play/ctrl.js";
import { playView } from "./screens/play/view.js";
import { ProgressCtrl } from "./screens/progress/ctrl.js";
import { progressView } from "./screens/progress/view.js";
import { StrategyCtrl } from "./screens/strategy/ctrl.js";
import { strategyView } from "./screens/strategy/view.js";
import { TeacherCtrl } from "./screens/teacher/ctrl.js";
import { teacherView } from "./screens/teacher/view.js";
import { TogetherCtrl } from "./screens/together/ctrl.js";
import { togetherView } from "./screens/together/view.js";
import { WhyCtrl } from "./screens/why/ctrl.js";
import { whyView } from "./screens/why/view.js";
import { Findings } from "./session/findings.js";
import { Practice } from "./session/practice.js";
import { Sessions } from "./session/sessions.js";
import { Sets } from "./session/sets.js";
import { Backups } from "./ui/backup.js";
import { dialogs, returnFocus } from "./ui/dialog.js";
import { Projector } from "./ui/projector.js";

/** @import { Child } from "./lib/dom.js" */
/** @import { App, ScreenName } from "../types/page.js" */

/** @type {Record<ScreenName, [new (app: App) => any, (ctrl: any) => Child]>} */
const SCREENS = {
  play: [PlayCtrl, playView],
  together: [TogetherCtrl, togetherView],
  learn: [LearnCtrl, learnView],
  analyse: [AnalyseCtrl, analyseView],
  games: [GamesCtrl, gamesView],
  teacher: [TeacherCtrl, teacherView],
  why: [WhyCtrl, whyView],
  progress: [ProgressCtrl, progressView],
  strategy: [StrategyCtrl, strategyView],
};
const PROJECTABLE = ["learn", "analyse", "why"];

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {Folder} folder
 * @returns {App}
 */
function assemble(folder) {
  const { library, games } = folder;
  const router = new Router();
  const progress = new Progress(library, games);
  const sessions = new Sessions(games, progress, router);
  const app = {
    library,
    games,
    folder,
    progress,
    router,
    sessions,
    seats: new Seats(library),
    preferences: new Preferences(library),
    sets: new Sets(progress, sessions.practice),
    practice: new Practice(progress),
    findings: new Findings(),
    projector: new Projector(library.tab),
    backups: new Backups(folder),
    isHidden: document.hidden,
  };
  for (const [name, [Controller]] of Object.entries(SCREENS)) {
    router.controllers[/** @type {ScreenName} */ (name)] = new Controller(app);
  }
  router.onvisit = () => {
    library.tab.set("section", router.current);
    if (!PROJECTABLE.includes(router.current)) app.projector.turnOff();
    showBoard();
  };
  return app;
}

/**
 * Lets the controllers start the work that their state asks for.
 * @param {App} app
 */
function sync({ router, sessions, findings, isHidden }) {
  const { clock } = sessions.game;
  clock.hold("away", router.current !== "play");
  clock.hold("hidden", isHidden);
  clock.hold("offline", notices.connection !== "");
  notices.isOnTheClock = Boolean(router.controllers.together.isOnTheClock?.());
  findings.sync(router.controller.session?.scene);
  if (!router.isEntering) router.controller.sync?.();
  dialogs.open?.sync?.();
}

/** @param {App} app */
function draw(app) {
  const { router, preferences } = app;
  const { documentElement, activeElement } = document;
  const around = activeElement?.closest("#panel, #words");
  const usualTheme = deviceIsDark.matches ? "dark" : "light";
  const theme = preferences.get("theme") === "auto" ? usualTheme : preferences.get("theme");
  if (documentElement.dataset.theme !== theme) documentElement.dataset.theme = theme;
  if (documentElement.lang !== language.code) documentElement.lang = language.code;
  if (document.title !== word("title")) document.title = word("title");
  document.body.classList.toggle("covered", dialogs.open !== undefined);

  const [, view] = SCREENS[router.current];
  patch(root, frame(app, view(router.controller)));
  returnFocus();
  // A control that has gone leaves the focus where it was, so that Tab goes on from there.
  const heir = around?.isConnected ? around : document.getElementById("words");
  const isLost = !activeElement?.isConnected && document.activeElement === document.body;
  if (isLost && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Keeps the page in step with the library, as other tabs change it too.
 * @param {App} app
 */
function watchLibrary(app) {
  const { library, sessions, backups, folder } = app;
  let isDue = false;
  const drawLibrary = () => {
    isDue = false;
    redraw();
  };
  library.onchange = () => {
    sessions.follow();
    backups.askToPersist();
    // Most changes are of a move that is on show already, whose painting must not wait for this.
    if (!isDue) afterFrame(drawLibrary);
    isDue = true;
  };
  const setHidden = (/** @type {boolean} */ isHidden) => {
    app.isHidden = isHidden;
    sync(app);
    // A hidden tab may never wake, and one that was asleep has heard nothing.
    if (isHidden) folder.exchange();
    else library.refresh();
  };
  addEventListener("storage", (event) => library.hear(event));
  addEventListener("focus", () => library.refresh().then(() => folder.exchange()));
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", () => setHidden(document.hidden));
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
}

/** The styles need the height that is free while a phone's address bar shows, and old browsers have no unit for it. */
function watchHeight() {
  const { documentElement } = document;
  const measure = () => documentElement.style.setProperty("--height", `${documentElement.clientHeight}px`);
  addEventListener("resize", measure);
  measure();
}

/** Opens the library, with all that earlier releases and the owner's folder have, and gets the words of its language. */
async function openLibrary() {
  const library = new Library(window);
  /** @type {Set<import("./library/library.js").Trouble>} */
  const troubles = new Set();
  library.ontrouble = (trouble) => troubles.add(trouble);
  const folder = new Folder(new Games(library));
  await library.open();
  const secret = takeOwnersSecret();
  const refusal = secret && (await folder.adopt(secret).catch((error) => error));
  await folder.exchange();
  const isCode = (/** @type {unknown} */ code) => typeof code === "string";
  await speak(library.setting("language", isCode) ?? library.earlier.get("language", isCode) ?? navigator.language);
  await migrate(folder.games);
  if (refusal && !folder.isKeeping) report(refusal instanceof Refusal ? new Refusal(word("owner-link-old")) : refusal);
  // Each kind of trouble is told once, however often it is met.
  for (const trouble of troubles) notify(word(trouble));
  library.ontrouble = (trouble) => {
    if (!troubles.has(trouble)) notify(word(trouble));
    troubles.add(trouble);
  };
  return folder;
}

async function start() {
  watchHeight();
  const [folder] = await Promise.all([openLibrary(), learnAddress()]);
  const app = assemble(folder);
  const { library, router, preferences } = app;
  const arrivals = new Arrivals(app);
  const history = new History(router);
  watchLibrary(app);
  ignoreDoubleTaps();
  listenForKeys(app);
  arrivals.listen();
  deviceIsDark.addEventListener("change", redraw);
  const wasInRoom = router.controllers.together.place?.();
  const first = library.tab.get("section", (name) => name in SCREENS) ?? (wasInRoom ? "together" : "play");
  router.controllers.together.listen?.();
  if (!(await arrivals.openLink())) router.go(first);
  drawing.draw = () => {
    sync(app);
    draw(app);
    history.record();
  };
  redraw();
  await router.entered;
  dispatchEvent(new Event("playable"));
  const prepare = () => preferences.get("sound") === "on" && prepareSound();
  afterFrame(prepare);
  // Browsers let sound begin only while the player is pressing something.
  for (const event of ["click", "keydown"]) addEventListener(event, prepare);
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  // The words come from the controller, so this one sentence cannot.
  const failed = "Игра не загрузилась, обновите страницу. The game did not load; reload the page.";
  start().catch(() => patch(root, [h("p", { class: "warning", role: "alert" }, failed)]));
}
