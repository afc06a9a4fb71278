// The sessions that several screens share, and the ways into them.
//
// Play and Analyse share the game being played: it is one game with one study, in two modes. A record that was opened
// has a session of its own, which Analyse shows until the game being played moves on.

import { call, newGameSeed } from "../lib/calls.js";
import { clearNotices, report, reportUnlessPassing } from "../lib/notices.js";
import { contentOf, idOf, isSamePlay, stateOf } from "../library/games.js";
import { Assumption } from "./assumption.js";
import { Session } from "./session.js";

/** @import { Router } from "../lib/router.js" */
/** @import { Arrival, Games, Saved } from "../library/games.js" */
/** @import { Progress } from "../library/progress.js" */
/** @import { Explicable, GameState, Mode, Scene, Source, State, Terms } from "../../types/api.js" */
/** @import { ScreenName } from "../../types/page.js" */

/**
 * The game of a first visit: the notebook's, against the gentlest level.
 * @type {Terms}
 */
export const FIRST_GAME = { board: "paper", players: ["human", "1"], names: ["", ""], clock: null, fair: false };

/** The place in Analyse that starts a review. */
export const REVIEW = "review";

export class Sessions {
  /**
   * @param {Games} games
   * @param {Progress} progress
   * @param {Pick<Router, "go" | "current">} router
   */
  constructor(games, progress, router) {
    this.games = games;
    this.progress = progress;
    this.router = router;
    this.library = games.library;
    this.game = new Session(games, { name: "play", mode: "play", keptAs: "game" });
    this.record = new Session(games, { name: "analyse", mode: "explore", keptAs: "record" });
    this.practice = new Session(games, { name: "learn", mode: "play" });
    this.explanation = new Session(games, { name: "why", mode: "play" });
    this.assumption = new Assumption(this);
    this.game.onscene = (scene, before) => this.#notePlay(scene, before);
  }

  get all() {
    return [this.game, this.record, this.practice, this.explanation];
  }

  /** The session that Analyse shows. */
  get analysed() {
    return this.#wantsRecord && this.record.scene ? this.record : this.game;
  }

  /**
   * The screen that an explanation leads back to.
   * @returns {ScreenName}
   */
  get explainedFrom() {
    return this.library.tab.get("why-from", (name) => ["together", "learn", "analyse"].includes(name)) ?? "learn";
  }

  /** Shows what other tabs have done to the games that are open here. */
  follow() {
    return Promise.all([this.game.follow(), this.record.follow()]);
  }

  /** @param {Terms} terms */
  async startGame(terms) {
    const left = this.game.id;
    await this.game.open({ game: { ...terms, seed: newGameSeed() } });
    if (left) await this.games.delete(left, ({ isBlank }) => isBlank);
    await this.#play();
  }

  /**
   * Opens a game of the library where it belongs: a record in Analyse, and a game in Play.
   * @param {string} id
   */
  async openSaved(id) {
    const saved = this.games.get(id);
    if (!saved) return;
    if (saved.isRecord) return this.#analyse(saved);
    await this.game.resume(saved);
    await this.#play();
  }

  /**
   * Reviews a game of the library, or else the one being played.
   * @param {string} [id]
   */
  async review(id) {
    const saved = this.games.get(id);
    if (saved) return this.#analyse(saved, { place: REVIEW });
    this.#wantsRecord = false;
    await this.router.go("analyse", REVIEW);
  }

  /**
   * Opens something from outside on the screen where it belongs.
   * @param {Source} source
   * @param {{ onopen?: () => void, place?: string }} settings `onopen` is called once it is known to
   *   be good.
   */
  async arrive(source, { onopen, place } = {}) {
    const scene = await call({ call: "open", source });
    onopen?.();
    clearNotices();
    if (scene.view.task) {
      await this.practice.adopt(scene);
      return this.router.go("learn");
    }
    if (scene.state.mode === "explore") {
      return this.study({ state: scene.state, facts: { isRecord: true, updated: Date.now() } }, { place, scene });
    }
    await (scene.by_link ? this.#receive(scene) : this.game.adopt(scene));
    await this.#play();
  }

  /**
   * Opens a game from outside in Analyse. It joins the library, or the game there that it is a copy of.
   * @param {Arrival} arrival
   * @param {{ place?: string, scene?: Scene }} settings `scene` is how it has just been opened.
   */
  async study(arrival, settings = {}) {
    const [receipt] = await this.games.takeIn([arrival]);
    const saved = "id" in receipt && this.games.get(receipt.id);
    if (saved) await this.#analyse(saved, settings);
  }

  /** @param {Explicable} move */
  async explain(move) {
    const from = this.router.current;
    try {
      await this.explanation.open({ why: move });
    } catch (error) {
      return report(error);
    }
    // The player may have gone elsewhere meanwhile.
    if (this.router.current !== from) return;
    this.library.tab.set("why-from", from);
    await this.router.go("why");
  }

  /**
   * Deletes a game, and takes it off the board.
   * @param {string} id
   */
  async delete(id) {
    for (const session of [this.game, this.record].filter((each) => each.id === id)) session.clear();
    await this.games.delete(id);
  }

  /** Gets the session ready that Analyse shows. */
  async loadAnalysed() {
    if (this.#wantsRecord && !this.record.scene) await this.record.restore();
    // Even behind a record the game is only explored, so that the computer makes no move that nobody sees.
    if (this.game.scene || this.analysed === this.game) await this.loadGame("explore");
  }

  /**
   * Gets the game ready in a mode: this tab's own, or else the one that was played last, or else a new one.
   * @param {Mode} mode
   */
  async loadGame(mode) {
    const { game } = this;
    await game.switchTo(mode);
    if (!game.scene) await game.restore();
    const last = game.scene ? undefined : this.#playedLast();
    if (last) await game.resume(last).catch(reportUnlessPassing);
    if (!game.scene) await game.open({ game: { ...FIRST_GAME, seed: newGameSeed() } });
    await game.switchTo(mode);
  }

  get #wantsRecord() {
    return this.library.tab.get("analysed") === "record";
  }

  set #wantsRecord(wanted) {
    this.library.tab.set("analysed", wanted ? "record" : undefined);
  }

  /** A game that was deleted gives way to no other. */
  #playedLast() {
    const id = this.library.setting("playing", (text) => typeof text === "string");
    return id ? this.games.get(id) : this.games.all().find(({ isRecord }) => !isRecord);
  }

  /** Makes the game on the board the one that Analyse shows, and that the next visit comes back to. */
  #turnToGame() {
    this.#wantsRecord = false;
    if (this.library.get("setting/playing") !== this.game.id) this.library.setSetting("playing", this.game.id);
  }

  #play() {
    this.#turnToGame();
    return this.router.go("play");
  }

  /**
   * @param {Scene} scene
   * @param {State} [before]
   */
  #notePlay({ state: { game }, finale, ladder }, before) {
    if (before && before.game.id === game.id && isSamePlay(before.game, game)) return;
    if (before || !this.#wantsRecord) this.#turnToGame();
    if (before && finale?.beaten && ladder) this.progress.markWin(ladder, finale.beaten, game.fair);
  }

  /**
   * @param {Saved} saved
   * @param {{ place?: string, scene?: Scene }} settings `scene` is the copy of it that has just been opened.
   */
  async #analyse(saved, { place, scene } = {}) {
    const session = saved.isRecord ? this.record : this.game;
    const atEnd = stateOf(saved, "explore");
    const isOnlyStudied = scene && saved.game.moves.length === 0;
    session.mode = "explore";
    await session.resume(saved, isOnlyStudied ? { ...atEnd, cursor: scene.state.cursor } : atEnd, scene?.view.messages);
    if (saved.isRecord) this.#wantsRecord = true;
    else this.#turnToGame();
    await this.router.go("analyse", place);
  }

  /**
   * A game by link goes on from where the library has it.
   * @param {Scene} arrived
   * @returns {Promise<void>}
   */
  async #receive(arrived) {
    await this.library.refresh();
    const { game } = arrived.state;
    const saved = this.games.get(game.id) ?? this.games.all().find((each) => wasSentAs(each, game));
    if (!saved) return this.game.adopt(arrived);
    if (saved.isRecord) return this.#takeUp(arrived);
    const merger = { saved: stateOf(saved), arrived: arrived.state };
    const scene = await call({ call: "open", source: { merger } });
    const id = idOf(scene.state.game);
    const facts = { isRecord: false, isBlank: false, sent: saved.sent };
    if (!(await this.games.write(contentOf(saved), scene, facts))) return this.#receive(arrived);
    if (id !== saved.game.id) await this.games.delete(idOf(saved.game));
    this.game.mode = "play";
    await this.game.resume(/** @type {Saved} */ (this.games.get(id)), scene.state, scene.view.messages);
  }

  /**
   * A game that was only looked at here is now to be played.
   * @param {Scene} arrived
   */
  async #takeUp({ state, view }) {
    const [receipt] = await this.games.takeIn([{ state, facts: { isRecord: false, updated: Date.now() } }]);
    const saved = "id" in receipt && this.games.get(receipt.id);
    if (this.record.id === state.game.id) this.record.clear();
    this.game.mode = "play";
    if (saved) await this.game.resume(saved, undefined, view.messages);
  }
}

/**
 * Before games had an identity, a link named its game by the seed.
 * @param {Saved} saved
 * @param {GameState} arrived
 */
function wasSentAs({ game, isRecord }, arrived) {
  const arePeople = Object.values(game.seats).every(({ occupant }) => ["human", "elsewhere"].includes(occupant));
  return !isRecord && arePeople && game.seed === arrived.id && game.start === arrived.start;
}
