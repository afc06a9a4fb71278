// The form for a new game.

import { isStatic } from "../lib/backend.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { Task } from "../lib/task.js";
import { createGame } from "../rooms/client.js";
import { BoardChoice, startOf } from "./board-choice.js";
import { clockFields, clockTermsOf } from "./clock-choice.js";
import { openDialog } from "./dialog.js";
import { field, folded, nameInput, options, select, tick, worded } from "./form.js";
import { picture, row } from "./parts.js";

/** @import { GameChoices } from "../library/preferences.js" */
/** @import { Board, Scene, Terms } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

const BADGES = { aided: "✓", fairly: "★" };
const SIDES = /** @type {const} */ (["white", "black"]);

/**
 * @param {App} app
 * @param {{ from?: Scene, against?: GameChoices["against"] }} settings A position to offer as the start, and the kind of
 *   opponent to begin with.
 */
export function showNewGame(app, { from, against } = {}) {
  const game = new NewGame(app, from, against);
  const action = { label: word("begin"), submit: () => game.begin() };
  openDialog({ title: word("new"), view: () => view(game), sync: () => game.sync(), action });
}

class NewGame {
  /** The code of whoever plays the player's side. Watching two characters is for once, so it is not remembered. */
  standIn = "human";
  /** @type {Task<Scene>} */
  start = new Task({ isQuiet: true });

  /**
   * @param {App} app
   * @param {Scene} [from]
   * @param {GameChoices["against"]} [against]
   */
  constructor(app, from, against) {
    this.app = app;
    const last = app.preferences.gameChoices();
    const usual = isStatic && last.against === "online" ? "link" : last.against;
    this.choices = { ...last, against: against ?? usual, colour: from?.turn ?? last.colour };
    this.board = new BoardChoice(app.library, from ? "here" : last.board, from?.view.position);
  }

  /** Each start has a ladder of its own. */
  sync() {
    const { board } = this.board;
    this.start.want(JSON.stringify(board), (signal) => startOf(board, signal));
  }

  async begin() {
    const { app, choices } = this;
    const board = this.board.take();
    await (choices.against === "online" ? this.#invite(board) : app.sessions.startGame(this.#terms(board)));
    const { minutes, increment, ...others } = choices;
    const times = choices.timed ? { minutes, increment } : {};
    await app.preferences.rememberGame({
      ...others,
      ...times,
      ...(this.board.kind !== "here" && { board: this.board.kind }),
    });
  }

  /** @param {Board} board */
  async #invite(board) {
    const { app, choices } = this;
    const { position } = (await startOf(board)).view;
    const { code, token } = await createGame({
      position,
      side: choices.colour,
      name: choices.name,
      clock: clockTermsOf(choices),
    });
    await app.seats.take(code, { token, role: "player" });
    await app.router.go("together", code);
  }

  /**
   * @param {Board} board
   * @returns {Terms}
   */
  #terms(board) {
    const { against, colour, character, name, otherName, fair } = this.choices;
    const own = against === "computer" ? this.standIn : "human";
    const other = { computer: character, here: "human", online: "elsewhere", link: "elsewhere" }[against];
    /** @type {[string, string]} */
    const players = [own, other];
    /** @type {[string, string]} */
    const names = [own === "human" ? name : "", against === "computer" ? "" : otherName];
    if (colour === "black" && against !== "here") for (const pair of [players, names]) pair.reverse();
    return { board, players, names, clock: against === "link" ? null : clockTermsOf(this.choices), fair };
  }
}

/** @param {NewGame} game */
function view(game) {
  const { choices, board } = game;
  const way = choices.against;
  /** @type {GameChoices["against"][]} */
  const ways = isStatic ? ["computer", "here", "link"] : ["computer", "here", "online", "link"];
  const opponents = ways.map((value) => ({ value, look: word(`against-${value}`) }));
  const name = nameInput(choices.name, (typed) => (choices.name = typed), { required: way === "online" });
  const otherName = nameInput(choices.otherName, (typed) => (choices.otherName = typed));
  const characters = language.words.ladder.map(({ code, name }) => ({ value: code, look: name }));
  const standIns = [{ value: "human", look: word("stand-in-nobody") }, ...characters];
  const standIn = field(
    word("stand-in"),
    select(standIns, game.standIn, (code) => (game.standIn = code)),
  );
  return [
    options(word("opponent"), opponents, way, (against) => (choices.against = against)),
    way === "computer" ? ladder(game) : h("p", { class: "note" }, word(`against-${way}-how`)),
    board.usualView(),
    way !== "here" && options(word("colour"), worded(SIDES), choices.colour, (colour) => (choices.colour = colour)),
    row(
      field(word(way === "here" ? "white-name" : "own-name"), name),
      (way === "here" || way === "link") && field(word(way === "here" ? "black-name" : "friend-name"), otherName),
    ),
    way !== "link" && clockFields(choices),
    // A game on the server is always fair.
    way !== "online" && tick(word("fair"), choices.fair, (fair) => (choices.fair = fair), word("fair-how")),
    folded(word("more"), [board.rareView(), way === "computer" && standIn], board.isRare),
  ];
}

/**
 * The computer's characters, with those that were beaten on this board.
 * @param {NewGame} game
 */
function ladder({ app, choices, start }) {
  const rungs = language.words.ladder.map((character) => {
    const win = start.value?.ladder ? app.progress.winOver(start.value.ladder, character.code) : undefined;
    const standing = [character.rank, win && word(win === "fairly" ? "beaten-fairly" : "beaten")]
      .filter(Boolean)
      .join(", ");
    const badge = win && h("b", { class: `badge ${win}`, "aria-hidden": "true" }, BADGES[win]);
    return {
      character,
      standing,
      win,
      value: character.code,
      look: [picture(character.face), badge],
      name: `${character.name}, ${standing}`,
    };
  });
  const { character, standing, win } = rungs.find(({ value }) => value === choices.character) ?? rungs[0];
  const concedes = win && app.preferences.get("talk") === "on";
  const words = h("p", {}, concedes ? h("q", {}, character.concession) : character.manner);
  const about = h("div", {}, h("h3", {}, character.name), h("small", {}, standing), words);
  return [
    options(word("ladder"), rungs, character.code, (code) => (choices.character = code), "ladder"),
    h("div", { class: "portrait", role: "status" }, picture(character.face), about),
  ];
}
