// The way into an explanation, from whichever screen has a move to ask about.

import { tool } from "./icons.js";
import { report } from "./notices.js";
import { shell, word } from "./shell.js";
import { thisTab } from "./storage.js";
import { Table } from "./table.js";

/** @import { Explicable, Scene } from "../../types/api.js" */
/** @import { ScreenName } from "../../types/page.js" */

export const explanation = new Table("why", "play");

/**
 * It is held here too, since a browser may refuse to store it.
 * @type {ScreenName}
 */
let origin = thisTab.get("why-from", (name) => ["together", "learn", "analyse"].includes(name)) ?? "learn";

/** The screen that asked, and that the explanation leads back to. */
export function explainedFrom() {
  return origin;
}

/**
 * @param {Explicable} move
 * @param {"together" | "learn" | "analyse"} from
 */
export async function explain(move, from) {
  try {
    await explanation.open({ why: move });
  } catch (error) {
    return report(error);
  }
  // The player may have gone elsewhere meanwhile.
  if (document.body.dataset.section !== from) return;
  origin = from;
  thisTab.set("why-from", from);
  await shell.go("why");
}

/**
 * @param {Scene} scene
 * @param {Parameters<typeof explain>[1]} from
 * @param {"onstage"} [kind] Such a tool shows only on the projector.
 */
export function whyTool({ explicable }, from, kind) {
  return explicable && tool("solve", word("why"), () => explain(explicable, from), { class: kind });
}
