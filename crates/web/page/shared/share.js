// Takes a game out of the page: as a link, as text or as a picture.

import { sendOrder } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, download, field, fill, html } from "./dom.js";
import { explain, report } from "./notices.js";
import { call, shell, word } from "./shell.js";

/** @import { Scene } from "../../types/api.js" */

/** The address of this page, which links start with. */
export function ownAddress() {
  return location.origin + location.pathname;
}

/** @param {Scene} scene */
export async function share({ state }) {
  const formats = await call({ call: "export", state }).catch(report);
  if (!formats) return;
  const output = html("textarea", { rows: 5, readonly: true }, `${ownAddress()}#${formats.position}`);
  const said = html("p", { role: "status" });
  const copy = (/** @type {string} */ label, /** @type {string} */ text) =>
    button(label, async () => {
      output.value = text;
      output.select();
      // Where the clipboard is out of reach, the text is left selected.
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      fill(said, [copied && word("copied")]);
    });
  const picture = async () => {
    fill(said, [word("working")]);
    try {
      download("amazons.png", await sendOrder({ lang: shell.language, state }));
      fill(said, []);
    } catch (error) {
      fill(said, [explain(error)]);
    }
  };
  const buttons = [
    copy(word("link-position"), `${ownAddress()}#${formats.position}`),
    copy(word("link-game"), `${ownAddress()}#${formats.game}`),
    formats.side_line && copy(word("link-line"), `${ownAddress()}#${formats.side_line}`),
    copy("FEN", formats.fen),
    copy(word("diagram"), formats.diagram),
    button("SGF", () => download("amazons.sgf", formats.sgf)),
    button(word("picture"), picture),
  ];
  const local = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) && html("p", {}, word("link-local"));
  dialog(word("export"), [html("div", { class: "row" }, ...buttons), field(word("exported"), output), local, said]);
}
