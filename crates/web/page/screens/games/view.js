import { download } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { dayOf, word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { idOf, stateOf } from "../../library/games.js";
import { askFirst } from "../../ui/dialog.js";
import { iconButton, tool } from "../../ui/icons.js";
import { showImport } from "../../ui/import.js";
import { showNewGame } from "../../ui/new-game.js";
import { notebookTool } from "../../ui/notebook.js";
import { button, picture } from "../../ui/parts.js";
import { onlineTool, waysBack } from "../../ui/rooms.js";
import { boardless } from "../../ui/stage.js";

/** @import { Saved } from "../../library/games.js" */
/** @import { Listed } from "../../ui/cards.js" */
/** @import { GamesCtrl } from "./ctrl.js" */

/** @param {GamesCtrl} ctrl */
export function gamesView(ctrl) {
  const { app, saved, imported } = ctrl;
  const states = saved.map((each) => stateOf(each));
  const saveSgf = () => ctrl.sgf().then((text) => download(`amazons-${dayOf(new Date())}.sgf`, text), report);
  const empty = h("div", { class: "empty" }, picture("chick"), h("p", {}, word("no-games")));
  return boardless(
    h(
      "div",
      { class: "heading" },
      h("h2", {}, word("my-games")),
      tool("cup", word("progress"), () => app.router.go("progress")),
    ),
    h(
      "div",
      { class: "ways" },
      button(word("new"), () => showNewGame(app), { class: "primary" }),
      onlineTool(app),
      notebookTool(app),
    ),
    h(
      "div",
      { class: "files" },
      tool("open", word("import"), () => showImport(app)),
      tool("save", word("backup"), () => app.backups.save()),
      saved.length > 0 && tool("games", word("export-all"), saveSgf),
    ),
    h("p", { class: "praise", role: "status" }, imported),
    app.backups.offer(),
    waysBack(app, (role) => role !== "teacher"),
    saved.length > 0 ? ctrl.cards.view(app.preferences, states, (index) => listed(ctrl, saved[index])) : empty,
  );
}

/**
 * @param {GamesCtrl} ctrl
 * @param {Saved} saved
 * @returns {Listed}
 */
function listed(ctrl, { game, title, updated, isRecord }) {
  const id = idOf(game);
  const ask = () =>
    askFirst(word("delete"), [title, word("delete-ask")], word("cancel"), () => ctrl.app.sessions.delete(id));
  return {
    title,
    day: isRecord ? undefined : dayOf(new Date(updated)),
    kind: isRecord ? word("record") : undefined,
    open: () => ctrl.open(id),
    extra: iconButton("delete", `${word("delete")}: ${title}`, ask),
  };
}
