// The board with what stands above and below it: the status, the buttons and the messages.

import { Board } from "./board.js";
import { button, byId, fill, html } from "./dom.js";
import { markedRows, markingOf } from "./marks.js";
import { word } from "./shell.js";

/** @import { Table } from "./table.js" */
/** @import { Scene } from "../../types/api.js" */
/** @import { Child } from "../../types/page.js" */

/** The most messages that are shown: the last of a game that was played out. */
const MESSAGES = 3;

/** @type {Table | undefined} */
let table;
/** @type {Scene | undefined} */
let drawn;
/** The step that a drag has shown already. */
let dragged = "";

const board = new Board(
  (square) => table?.send({ do: "tap", square }),
  (from, to) => {
    dragged = from + to;
    table?.send({ do: "tap", square: from });
    table?.send({ do: "tap", square: to }, ({ view }) => view.half?.from === from && !view.half.to);
  },
);
byId("board").append(board.element);

/**
 * A live region is read aloud whenever it is filled, so it is filled only with news.
 * @param {string} id
 * @param {Child[]} children
 * @param {boolean} again Fill it even with the same words.
 */
function announce(id, children, again) {
  const fresh = fill(html("div"), children);
  if (again || fresh.textContent !== byId(id).textContent) fill(byId(id), [...fresh.childNodes]);
}

/**
 * @param {Table} shown
 * @param {Scene} scene
 * @param {Child[]} controls
 */
export function drawStage(shown, scene, controls) {
  const { view, last } = scene;
  const { half, task } = view;
  const pointed = (/** @type {boolean} */ refusal) =>
    view.messages.flatMap((message) => ((message.tone === "refusal") === refusal ? message.squares : []));
  const marking = markingOf(scene);
  board.draw(markedRows(scene, marking), {
    [half?.to ? "aim" : "landing"]: view.targets,
    chosen: [half?.to ?? half?.from],
    last: last && !half?.to ? [last.from, last.to, last.arrow] : [],
    culprit: pointed(true),
    pointed: pointed(false),
  });
  const news = drawn !== scene;
  if (news && table === shown && drawn) animate(drawn, scene);
  table = shown;
  drawn = scene;

  const statusText = shown.thinking ? word("thinking") : view.status;
  const status = !task?.done && html("p", { class: `turn ${view.winner ?? scene.turn}` }, statusText);
  announce(
    "status",
    [task?.title && html("h2", {}, task.title), task && html("p", { class: "task" }, task.text), status],
    false,
  );
  fill(byId("controls"), [half ? button(word("cancel"), () => shown.send({ do: "cancel" })) : null, ...controls]);
  const messages = view.messages.slice(-MESSAGES).map(({ tone, text }) => html("p", { class: tone }, text));
  const remarks = [view.decided, marking?.legend].map((text) => text && html("p", { class: "info" }, text));
  announce("messages", [...messages, ...remarks], news && view.messages.length > 0);
}

/**
 * @param {Scene} before
 * @param {Scene} after
 */
function animate(before, after) {
  const stepped = before.view.half?.to;
  const { half } = after.view;
  const added = after.state.cursor.moves.length - before.state.cursor.moves.length;
  if (half?.to && half.to !== stepped && dragged !== half.from + half.to)
    board.animate({ from: half.from, to: half.to });
  else if (after.last && added > 0)
    board.animate({ ...after.last, from: stepped && added === 1 ? undefined : after.last.from });
  if (half?.to) dragged = "";
}

/**
 * The buttons that every board has.
 * @param {Table} game
 * @param {Scene} scene
 */
export function commonControls(game, { view, state, can, way_back }) {
  const travel = (/** @type {"undo" | "redo"} */ way) =>
    button(word(way), () => game.send({ do: way }), { disabled: !can[way] });
  const inExercise = view.task !== null && state.cursor.task !== "retry";
  const offersHint = !view.task?.done && (can.hint || view.winner === null);
  return [
    !view.half && !inExercise && travel("undo"),
    !inExercise && travel("redo"),
    offersHint && button(word("hint"), () => game.ask("hint"), { disabled: !can.hint }),
    view.decided && button(word("finish"), () => game.ask("finish")),
    way_back && button(word("to-game"), () => game.go(way_back)),
  ];
}
