// The screen where games are played.

import { call } from "../../lib/calls.js";
import { language } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { WHAT_NEXT } from "../../lib/router.js";
import { Task } from "../../lib/task.js";
import { stageOf } from "../../library/games.js";

/** @import { Scene, Terms } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class PlayCtrl {
  /** @type {Task<string | null>} */
  reaction = new Task({ isQuiet: true });

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.session = app.sessions.game;
  }

  enter() {
    return this.app.sessions.loadGame("play");
  }

  leave() {
    this.reaction.cancel();
  }

  sync() {
    const { scene } = this.session;
    const hasCharacter = scene && Object.values(scene.players).some(({ face }) => face);
    if (!hasCharacter || scene.view.owed || this.app.preferences.get("talk") === "off") return this.reaction.cancel();
    const { state } = scene;
    const key = JSON.stringify([language.code, state.game.id, state.game.outcome, state.cursor.moves]);
    // The search is so short that to call it off would cost more than to let it end.
    this.reaction.want(key, () => call({ call: "reaction", state }));
  }

  /**
   * Whether the game that has just been won is the one that ends a chapter of the path.
   * @param {Scene} scene
   */
  endsChapter({ ladder, finale }) {
    return this.app.library.tab.get("chapter-game") === [ladder, finale?.beaten].join();
  }

  returnToPath() {
    this.app.library.tab.set("chapter-game", undefined);
    return this.app.router.go("learn", WHAT_NEXT);
  }

  /**
   * Whether the link of the game as it stands has been handed to the player.
   * @param {Scene} scene
   */
  wasSent({ state: { game } }) {
    return this.app.games.get(game.id)?.sent === stageOf(game);
  }

  /** @param {Terms} terms */
  start(terms) {
    return this.app.sessions.startGame(terms).catch(report);
  }

  /**
   * Goes on to the next character of the ladder.
   * @param {Terms} terms
   * @param {string} character
   */
  climb(terms, character) {
    this.app.preferences.rememberGame({ character });
    return this.start(terms);
  }

  review() {
    return this.app.sessions.review().catch(report);
  }
}
