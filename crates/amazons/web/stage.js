// The board with what stands above and below it: the status, the buttons and the messages.

import { Board } from "./board.js";
import { button, byId, fill, html } from "./dom.js";
import { word } from "./shell.js";

/** @import { Table } from "./table.js" */
/** @import { Child, Scene } from "./types.js" */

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
  board.draw(scene.rows, {
    [half?.to ? "aim" : "landing"]: view.targets,
    chosen: [half?.to ?? half?.from],
    last: last && !half?.to ? [last.from, last.to, last.arrow] : [],
    culprit: pointed(true),
    pointed: pointed(false),
  });
  const news = drawn !== scene;
  if (news && table === shown && drawn) animate(drawn, scene);
  [table, drawn] = [shown, scene];

  const status = !task?.done && html("p", { class: `turn ${view.winner ?? scene.turn}` }, statusText(shown, scene));
  announce(
    "status",
    [task?.title && html("h2", {}, task.title), task && html("p", { class: "task" }, task.text), status],
    false,
  );
  fill(byId("controls"), [half ? button(word("cancel"), () => shown.send({ do: "cancel" })) : null, ...controls]);
  const messages = view.messages.slice(-3).map(({ tone, text }) => html("p", { class: tone }, text));
  const remarks = [view.decided, scene.legend].map((text) => text && html("p", { class: "info" }, text));
  announce("messages", [...messages, ...remarks], news && view.messages.length > 0);
}

/**
 * @param {Table} shown
 * @param {Scene} scene
 */
function statusText({ thinking, busy }, { view, state, line }) {
  if (thinking || busy) return word("thinking");
  return view.computer_to_move && state.moves.length < line.length ? word("looking-back") : view.status;
}

/**
 * @param {Scene} before
 * @param {Scene} after
 */
function animate(before, after) {
  const [stepped, half] = [before.view.half?.to, after.view.half];
  const added = after.state.moves.length - before.state.moves.length;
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
export function commonControls(game, { view, state, line }) {
  const action = (/** @type {string} */ name, /** @type {boolean} */ useful) =>
    button(word(name), () => game.send({ do: name }), { disabled: !useful });
  const inTask = view.task !== null && state.task !== "retry";
  return [
    !view.half && !inTask && action("undo", state.moves.length > 0 || view.winner !== null),
    !inTask && action("redo", state.moves.length < line.length),
    !view.winner && !view.task?.done && action("hint", !view.computer_to_move),
    view.decided && button(word("finish"), () => game.send({ do: "finish" })),
  ];
}
