// The ways back to the games and classes in which this browser has a seat.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { spacedCode } from "../rooms/links.js";
import { tool } from "./icons.js";

/** @import { Seat } from "../library/seats.js" */
/** @import { App } from "../../types/page.js" */

/**
 * @param {App} app
 * @param {(role: Seat["role"]) => boolean} isWanted
 */
export function waysBack({ seats, router }, isWanted) {
  const ways = seats.open().filter(({ role }) => role !== "paired" && isWanted(role));
  const buttons = ways.map(({ code, role, label }) => {
    const isClass = role === "teacher" || role === "pupil";
    const name = role === "teacher" ? word("my-class") : `${isClass ? `${word("class")}: ` : ""}${label ?? ""}`;
    return tool(isClass ? "learn" : "play", `${name} · ${spacedCode(code)}`, () => router.go("together", code));
  });
  return buttons.length > 0 && h("div", { class: "menu" }, buttons);
}

/** @param {App} app */
export function onlineTool({ router }) {
  return tool("together", word("together"), () => router.go("together", ""), { class: "outlined" });
}
