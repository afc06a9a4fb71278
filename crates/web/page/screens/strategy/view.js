import { board } from "../../board/board.js";
import { classes, h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { form } from "../../ui/form.js";
import { icon, tool } from "../../ui/icons.js";
import { row } from "../../ui/parts.js";
import { boardless } from "../../ui/stage.js";

/** @import { StrategyCtrl } from "./ctrl.js" */
/** @import { Figure } from "../../../types/api.js" */

/** @param {StrategyCtrl} ctrl */
export function strategyView(ctrl) {
  const page = ctrl.page.value;
  if (!page) return boardless();
  const { router } = ctrl.app;
  const { isOpening } = ctrl;
  const advice = page.advice.map(([title, paragraphs]) =>
    h(
      "section",
      { class: "sheet" },
      h("h3", {}, title),
      paragraphs.map((text) => h("p", {}, text)),
    ),
  );
  const print = form(
    () => ctrl.print(),
    {},
    h("button", { class: "tool" }, icon("print"), h("span", {}, word("print"))),
  );
  return boardless(
    h(
      "article",
      { class: classes("strategy", isOpening && "large") },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, ctrl.title),
        row(
          print,
          tool("undo", word("undo"), () => router.go("learn")),
        ),
      ),
      h("p", {}, page.introduction),
      h("div", { class: "rules" }, page.rules.map(figure)),
      h("div", { class: "rules" }, advice),
      page.game_title && h("h3", {}, page.game_title),
      h("div", { class: "game" }, page.game.map(figure)),
      h("p", {}, page.limits),
    ),
  );
}

/** @param {Figure} shown */
function figure({ rows, moves, marking, framed, heading, text, caption }) {
  const drawing = { rows, look: "notebook", trail: moves, highlights: { pointed: framed }, ...marking };
  return h(
    "section",
    { class: "sheet figure" },
    h("div", { class: "board-holder" }, board(drawing)),
    h("div", {}, heading && h("h3", {}, heading), h("p", {}, text)),
    h("p", { class: "note" }, caption),
  );
}
