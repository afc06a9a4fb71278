// The section where games are played.

import { button, field, html, numberInput, select } from "./dom.js";
import { moveList, overlays, strip } from "./history.js";
import { share } from "./share.js";
import { dialog, newSeed, report, shell, word } from "./shell.js";
import { commonControls } from "./stage.js";
import { kept, savedGames } from "./storage.js";
import { Table } from "./table.js";

/** @import { Section } from "./types.js" */

export const game = new Table("play", true);

/** What the other sections do with a game: `analyse.js` fills this in. */
export const handOver = { review: () => {}, explore: (/** @type {string} */ _key) => {} };

/**
 * The controls for choosing a board, and a way to read them.
 * @param {string} chosen
 * @param {string} [position] Offered as one more choice.
 */
export function boardFields(chosen, position) {
  const names = [...(position ? ["here"] : []), "paper", "standard", "botzone", "custom"];
  const kind = select(
    names.map((name) => [name, word(name)]),
    chosen,
  );
  const [width, height, amazons] = [
    numberInput(6, 1, 11),
    numberInput(6, 1, 11),
    select(
      [
        ["1", "1"],
        ["4", "4"],
      ],
      "1",
    ),
  ];
  const custom = html(
    "div",
    { class: "row", hidden: chosen !== "custom" },
    field(word("width"), width),
    field(word("height"), height),
    field(word("amazons"), amazons),
  );
  kind.addEventListener("change", () => (custom.hidden = kind.value !== "custom"));
  const read = () => {
    if (kind.value === "custom")
      return { custom: { size: `${width.value}x${height.value}`, four: amazons.value === "4" } };
    return kind.value === "here" ? { position } : kind.value;
  };
  return { fields: [field(word("board"), kind), custom], kind, read };
}

/** @param {string} [position] A position to offer as the start. */
export function newGame(position) {
  /** @type {string[]} */
  const [lastBoard, ...lastPlayers] = kept.get("setup", (setup) => Array.isArray(setup) && setup.length === 3) ?? [
    "paper",
    "human",
    "1",
  ];
  const board = boardFields(position ? "here" : lastBoard, position);
  /** @type {[string, string][]} */
  const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => [String(level), `${word("level")} ${level}`]);
  const players = lastPlayers.map((player) =>
    select([["human", word("human")], ...levels, ["best", word("best")]], player),
  );
  const begin = async () => {
    const who = players.map(({ value }) => value);
    await game.open({ game: { board: board.read(), players: who, seed: newSeed() } });
    kept.set("setup", [position ? lastBoard : board.kind.value, ...who]);
    await shell.go("play");
  };
  const sides = html("div", { class: "row" }, field(word("white"), players[0]), field(word("black"), players[1]));
  dialog(word("new"), [...board.fields, sides], [word("begin"), begin]);
}

function earlierGames() {
  const list = html("ul", { class: "games" });
  const opened = dialog(word("games"), [list]);
  for (const { key, state, title, updated } of savedGames()) {
    const open = () => {
      opened.close();
      if (state.exploring) handOver.explore(key);
      else game.resume(state, key).catch(report);
    };
    const remove = () => {
      if (!confirm(`${word("delete")}: ${title}?`)) return;
      kept.set(key, undefined);
      item.remove();
    };
    const when = new Date(updated).toLocaleString(shell.language, { dateStyle: "medium", timeStyle: "short" });
    const entry = button(title, open);
    entry.append(html("small", {}, state.exploring ? `${when} · ${word("analyse")}` : when));
    const item = html("li", {}, entry, button("✕", remove, { "aria-label": `${word("delete")}: ${title}` }));
    list.append(item);
  }
}

export function showRules() {
  const { introduction, rules, disputes, sizes } = shell.words;
  dialog(word("rules"), [
    html("p", { tabindex: -1, autofocus: true }, introduction.join(" ")),
    html("ol", {}, ...rules.map((rule) => html("li", {}, rule))),
    ...disputes.map(([question, answer]) => html("p", {}, html("b", {}, question), ` ${answer}`)),
    html("p", {}, sizes),
  ]);
}

/** @type {Section} */
export const play = {
  table: game,

  async enter() {
    if (!game.scene) await game.restore();
    for (const { state, key } of game.scene ? [] : savedGames())
      if (!game.scene && !state.exploring) await game.resume(state, key).catch(report);
    if (!game.scene) await game.open({ game: { board: "paper", players: ["human", "1"], seed: newSeed() } });
  },

  controls(scene) {
    const over = scene.view.winner !== null;
    return [
      ...commonControls(game, scene),
      over && button(word("review"), () => handOver.review(), { class: "primary" }),
      game.thinking && scene.can_hurry
        ? button(word("move-now"), () => game.hurry())
        : button(word("new"), () => newGame(), { class: over && "primary" }),
    ];
  },

  panel(scene) {
    const resign = () => game.send({ do: "resign" });
    const atEnd = scene.state.moves.length === scene.line.length;
    return [
      html("p", { class: "title" }, scene.title),
      overlays(game),
      strip(game, scene),
      moveList(game, scene),
      html(
        "div",
        { class: "row" },
        button(word("rules"), showRules),
        button(word("export"), () => share(scene)),
        button(word("games"), earlierGames, { disabled: kept.keys("game.").length === 0 }),
        game.thinking && scene.can_hurry && button(word("new"), () => newGame()),
        button(word("resign"), resign, { disabled: scene.view.winner !== null || !atEnd }),
      ),
      html("p", { class: "keys" }, word("keys")),
    ];
  },
};
