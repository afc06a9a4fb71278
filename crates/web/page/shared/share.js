// Takes a game out of the page: as a link, as text or as a picture.

import { ownAddress, reachOf } from "./address.js";
import { sendOrder } from "./backend.js";
import { copyFrom } from "./clipboard.js";
import { dialog } from "./dialog.js";
import { button, download, fill, html } from "./dom.js";
import { folded, row } from "./forms.js";
import { tool } from "./icons.js";
import { explain, report } from "./notices.js";
import { call, shell, word } from "./shell.js";

/** @import { IconName } from "./icons.js" */
/** @import { Scene } from "../../types/api.js" */

/** @param {Scene} scene */
export async function share({ state }) {
  const formats = await call({ call: "export", state }).catch(report);
  if (!formats) return;
  const { links } = formats;
  const out = outlet();

  /**
   * @param {IconName} icon
   * @param {"play" | "solve" | "look" | "line"} purpose
   * @param {string | null} link
   */
  const offer = (icon, purpose, link) => {
    if (!link) return null;
    const element = tool(icon, word(`share-${purpose}`), () => out.copy(`${ownAddress()}#${link}`, true));
    element.lastElementChild?.append(html("small", {}, word(`share-${purpose}-how`)));
    return element;
  };
  const savePicture = async () => {
    out.say(word("working"));
    try {
      download("amazons.png", await sendOrder({ lang: shell.language, state }));
      out.say("");
    } catch (error) {
      out.say(explain(error));
    }
  };
  const offers = html(
    "div",
    { class: "menu offers" },
    offer("play", "play", links.play),
    offer("solve", "solve", links.solve),
    offer("look", "look", links.game),
    offer("look", "line", links.side_line),
  );
  const others = row(
    button(word("picture"), savePicture),
    button(word("diagram"), () => out.copy(formats.diagram, false)),
    button("FEN", () => out.copy(formats.fen, false)),
    button("SGF", () => download("amazons.sgf", formats.sgf)),
  );
  out.say(word("share-choose"));
  dialog(word("share"), [offers, out.element, folded(word("more"), others)]);
}

/**
 * Hands the game to its other player, as a link.
 * @param {Scene} scene
 */
export async function sendMove({ state }) {
  const link = (await call({ call: "export", state }).catch(report))?.links.answer;
  if (!link) return;
  const out = outlet();
  const copy = () => out.copy(`${ownAddress()}#${link}`, true);
  dialog(word("send-link"), [html("p", {}, word("send-how")), out.element, row(button(word("copy"), copy))]);
  // Some browsers copy only straight after a press, and then the button is still there.
  await copy();
}

/** Where a text that is to be copied appears, with what there is to say of it. */
function outlet() {
  const text = html("textarea", { rows: 3, readonly: true, hidden: true, "aria-label": word("exported") });
  const said = html("p", { role: "status" });
  const extras = html("div");
  const element = html("div", { class: "outlet" }, said, text, extras);

  /**
   * @param {string} sentence
   * @param {string} kind
   */
  const say = (sentence, kind = "note") => {
    said.className = kind;
    fill(said, [sentence]);
  };
  /**
   * @param {string} content
   * @param {boolean} isLink
   */
  const copy = async (content, isLink) => {
    text.value = content;
    text.hidden = false;
    fill(extras, isLink ? [reachWarning(), shareSheetButton(content)] : []);
    const copied = await copyFrom(text);
    say(word(copied ? "copied" : "not-copied"), copied ? "praise" : "note");
    element.scrollIntoView({ block: "nearest" });
  };
  return { element, say, copy };
}

function reachWarning() {
  const reach = reachOf(location.hostname);
  return reach !== "world" && html("p", { class: "warning" }, `${word(`link-${reach}`)} ${word("link-paste")}`);
}

/** @param {string} url */
function shareSheetButton(url) {
  // It fails when the player closes the sheet, which needs no word.
  const send = () => navigator.share?.({ url }).catch(() => {});
  return "share" in navigator && button(word("send-by"), send, { class: "primary" });
}
