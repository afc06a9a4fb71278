// The way to each screen, and to the settings.

import { fill, html, picture } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { shell, word } from "../shared/shell.js";
import { showSettings } from "./settings.js";

/** @import { ScreenName, TabName } from "../../types/page.js" */

/**
 * @param {TabName[]} names
 * @param {ScreenName} current
 */
export function drawHeader(names, current) {
  const tabs = names.map((name) =>
    tool(name, word(name), () => shell.go(name, name === current && name === "together" ? "" : undefined), {
      "data-screen": name,
      "aria-current": name === current ? "page" : "false",
    }),
  );
  fill(/** @type {HTMLElement} */ (document.querySelector("header")), [
    html("h1", {}, picture("amazon-black"), html("span", {}, word("title"))),
    html("nav", { "aria-label": word("sections") }, ...tabs),
    tool("settings", word("settings"), showSettings, { "aria-label": word("settings") }),
  ]);
}
