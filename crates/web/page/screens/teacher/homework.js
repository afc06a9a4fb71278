// The link that takes homework home.

import { ownAddress } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { reachOfLink } from "../../lib/reach.js";
import { CopyBox } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { button, row } from "../../ui/parts.js";

/** @import { PuzzleSet } from "../../../types/api.js" */

/**
 * @param {PuzzleSet} set
 * @param {boolean} isSetInClass
 */
export async function showHomeworkLink({ link }, isSetInClass = false) {
  const address = `${ownAddress()}#${link}`;
  const box = new CopyBox();
  const copy = () => box.copy(address, { warns: true });
  const reachesHome = reachOfLink(address) === "world";
  const view = () => [
    isSetInClass && h("p", { class: "praise" }, word("homework-set")),
    h("p", { class: !reachesHome && "warning" }, word(`homework-link-${reachesHome ? "how" : "local"}`)),
    box.view(),
    row(button(word("copy"), copy)),
  ];
  openDialog({ title: word("homework-link"), view });
  if (reachesHome) await copy();
}
