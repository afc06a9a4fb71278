// Takes a game out of the page: as a link, as text or as a picture.

import { ownAddress } from "../lib/address.js";
import { sendOrder } from "../lib/backend.js";
import { download } from "../lib/browser.js";
import { call } from "../lib/calls.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { explain, report } from "../lib/notices.js";
import { Task } from "../lib/task.js";
import { idOf, stageOf } from "../library/games.js";
import { CopyBox } from "./copy-box.js";
import { openDialog } from "./dialog.js";
import { folded } from "./form.js";
import { icon } from "./icons.js";
import { button, row } from "./parts.js";

/** @import { Session } from "../session/session.js" */
/** @import { IconName } from "./icons.js" */

/**
 * The game as the library has it now, in every form.
 * @param {Session} session
 */
async function exportOf(session) {
  const { state, view } = await session.current();
  const own = session.games.get(state.game.id)?.isRecord === false;
  return { state, view, ...(await call({ call: "export", state, own })) };
}

/** @param {Session} session */
export async function share(session) {
  const exported = await exportOf(session).catch(report);
  if (!exported) return;
  const { state, links, diagram, fen, sgf } = exported;
  const box = new CopyBox();
  /** @type {Task<boolean>} */
  const solvable = new Task();

  /**
   * @param {IconName} drawing
   * @param {"play" | "solve" | "look" | "line"} purpose
   * @param {string | null} link
   */
  const offer = (drawing, purpose, link) => {
    const hand = () => {
      box.copy(`${ownAddress()}#${link}`, { warns: true });
      if (purpose === "solve") solvable.want(fen, () => call({ call: "solvable", position: fen }));
      else solvable.cancel();
    };
    const label = word(`share-${purpose}`);
    const content = [icon(drawing), h("span", {}, label, h("small", {}, word(`share-${purpose}-how`)))];
    return link && button(label, hand, { class: "tool" }, content);
  };
  const savePicture = async () => {
    box.say(word("working"));
    try {
      download("amazons.png", await sendOrder({ lang: language.code, state }));
      box.say("");
    } catch (error) {
      box.say(explain(error));
    }
  };
  const view = () => [
    h(
      "div",
      { class: "menu offers" },
      offer("play", "play", links.play),
      offer("solve", "solve", links.solve),
      offer("look", "look", links.game),
      offer("look", "line", links.side_line),
    ),
    solvable.value === false && h("p", { class: "warning", role: "status" }, word("no-win")),
    box.view(),
    folded(
      word("more"),
      row(
        button(word("picture"), savePicture),
        button(word("diagram"), () => box.copy(diagram)),
        button("FEN", () => box.copy(fen)),
        button("SGF", () => download("amazons.sgf", sgf)),
      ),
    ),
  ];
  box.say(word("share-choose"));
  openDialog({ title: word("share"), view, onclose: () => solvable.cancel() });
}

/**
 * Hands the game to its other player, as a link.
 * @param {Session} session
 */
export async function sendMove(session) {
  const exported = await exportOf(session).catch(report);
  const link = exported?.links.answer;
  if (!link) return;
  const box = new CopyBox();
  const copy = () => box.copy(`${ownAddress()}#${link}`, { warns: true });
  const view = () => [h("p", {}, word("send-how")), box.view(), row(button(word("copy"), copy))];
  openDialog({ title: word("send-link"), view });
  const { game } = exported.state;
  // Some browsers copy only straight after a press, and then the button is still there.
  await Promise.all([copy(), session.games.note(idOf(game), { sent: stageOf(game) })]);
}
