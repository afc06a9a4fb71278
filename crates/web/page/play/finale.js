// The end of a game: who won, and what to play next.

import { button, html, picture } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { report } from "../shared/notices.js";
import { shell, word } from "../shared/shell.js";
import { startGame } from "../shared/tables.js";
import { remember } from "./choices.js";

/** @import { Finale, Scene, Terms } from "../../types/api.js" */

/**
 * @param {Scene} scene
 * @param {Finale} finale
 */
export function finaleHeadline({ view, players }, { headline }) {
  const face = view.winner && players[view.winner].face;
  const words = html("div", {}, html("h2", {}, headline), html("p", {}, view.status));
  return html("div", { class: "finale over" }, picture(face ?? "trophy"), words);
}

/**
 * The game to play next, as the main button, and the other ways on.
 * @param {Finale} finale
 * @param {boolean} mayLead Whether the place of the main button is free.
 */
export function finaleButtons({ rematch, next }, mayLead) {
  const replay = () => startGame(rematch).catch(report);
  const review = tool("analyse", word("review-short"), () => shell.review().catch(report));
  if (mayLead && !next) return { action: button(word("rematch"), replay), tools: [review] };
  return { action: next && nextButton(next), tools: [tool("again", word("rematch"), replay), review] };
}

/** @param {Terms} terms */
function nextButton(terms) {
  const character = shell.words.ladder.find(({ code }) => terms.players.includes(code));
  const climb = () => {
    remember({ character: character?.code });
    startGame(terms).catch(report);
  };
  const element = button(word("next-opponent"), climb);
  if (character) element.prepend(picture(character.face));
  return element;
}
