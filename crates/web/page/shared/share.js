// Takes a game out of the page: as a link, as text or as a picture.

import { ownAddress } from "./address.js";
import { sendOrder } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, download, html } from "./dom.js";
import { folded, row } from "./forms.js";
import { tool } from "./icons.js";
import { explain, report } from "./notices.js";
import { outlet } from "./outlet.js";
import { call, shell, word } from "./shell.js";
import { kept } from "./storage.js";

/** @import { IconName } from "./icons.js" */
/** @import { Scene } from "../../types/api.js" */

/** @param {Scene} scene */
export async function share({ state, view }) {
  const formats = await call({ call: "export", state }).catch(report);
  if (!formats) return;
  const { links } = formats;
  const out = outlet();
  const caution = html("p", { class: "warning", role: "status", hidden: true }, word("no-win"));
  let chosen = "";

  /**
   * @param {string} purpose
   * @param {string} link
   */
  const hand = async (purpose, link) => {
    chosen = purpose;
    caution.hidden = true;
    await out.copy(`${ownAddress()}#${link}`, true);
    if (purpose !== "solve") return;
    const isSolvable = await call({ call: "solvable", position: view.position }).catch(report);
    caution.hidden = chosen !== purpose || isSolvable !== false;
  };

  /**
   * @param {IconName} icon
   * @param {"play" | "solve" | "look" | "line"} purpose
   * @param {string | null} link
   */
  const offer = (icon, purpose, link) => {
    if (!link) return null;
    const element = tool(icon, word(`share-${purpose}`), () => hand(purpose, link));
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
    button(word("diagram"), () => out.copy(formats.diagram)),
    button("FEN", () => out.copy(formats.fen)),
    button("SGF", () => download("amazons.sgf", formats.sgf)),
  );
  out.say(word("share-choose"));
  dialog(word("share"), [offers, caution, out.element, folded(word("more"), others)]);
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
  kept.set(`sent.${state.game.id}`, stageOf(state));
  shell.render();
}

/**
 * Whether the link of the game as it stands has been handed to the player.
 * @param {Scene} scene
 */
export function wasSent({ state }) {
  return kept.get(`sent.${state.game.id}`) === stageOf(state);
}

/** @param {Scene["state"]} state */
function stageOf({ game: { moves, outcome } }) {
  return [moves.length, moves[moves.length - 1], outcome?.reason].join(" ");
}
