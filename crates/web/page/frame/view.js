// What stands around every screen: the way to the others and to the settings, and any dialog.

import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { WHAT_NEXT } from "../lib/router.js";
import { dialogView, dialogs } from "../ui/dialog.js";
import { tool } from "../ui/icons.js";
import { picture } from "../ui/parts.js";
import { showSettings } from "./settings.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { App, ScreenName, TabName } from "../../types/page.js" */

/** @type {TabName[]} */
const TABS = ["play", "learn", "analyse", "games", "teacher"];

/**
 * @param {App} app
 * @param {Child} screen
 */
export function frame(app, screen) {
  const { router, projector } = app;
  const isCovered = dialogs.open !== undefined;
  const isProjecting = projector.isOn && Boolean(router.controller.session?.scene);
  const attributes = {
    id: "app",
    class: classes(isProjecting && "projecting"),
    "data-section": router.current,
    inert: isCovered,
    "aria-hidden": isCovered && "true",
  };
  return [h("div", attributes, header(app), screen), dialogView()];
}

/** @param {App} app */
function header(app) {
  const { router } = app;
  const current = router.controller.tab?.() ?? router.current;
  const { together } = router.controllers;
  const tabs = TABS.map((name) => {
    // A game or a class that is open on the server is what its tab leads back to.
    const leadsToRoom = router.current !== "together" && together.tab?.() === name && together.isLive?.();
    /** @type {ScreenName} */
    const screen = leadsToRoom ? "together" : name;
    return tool(name, word(name), () => router.go(screen, screen === "learn" ? WHAT_NEXT : undefined), {
      key: name,
      class: classes(name === together.tab?.() && together.isAwaited?.() && "awaited"),
      "data-screen": name,
      "aria-current": name === current ? "page" : "false",
    });
  });
  return h(
    "header",
    {},
    h("h1", {}, picture("amazon-black"), h("span", {}, word("title"))),
    h("nav", { "aria-label": word("sections") }, tabs),
    tool("settings", word("settings"), () => showSettings(app), { key: "settings", "aria-label": word("settings") }),
  );
}
