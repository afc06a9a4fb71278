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
  const ways = seats.open().filter(({ role }) => isWanted(role));
  // A teacher may have several keys to one class.
  const distinct = ways.filter(({ code, role, token }) => role !== "teacher" || seats.teachers(code)?.token === token);
  const buttons = distinct.map(({ code, token, role, label }) => {
    const isClass = role !== "player";
    const name = role === "teacher" ? word("my-class") : [isClass && word("class"), label].filter(Boolean).join(": ");
    const goBack = () => {
      seats.choose(code, token);
      return router.go("together", code);
    };
    return tool(isClass ? "learn" : "play", `${name} · ${spacedCode(code)}`, goBack);
  });
  return buttons.length > 0 && h("div", { class: "menu" }, buttons);
}

/** @param {App} app */
export function onlineTool({ router }) {
  return tool("together", word("together"), () => router.go("together", ""), { class: "outlined" });
}
