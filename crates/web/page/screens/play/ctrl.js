// The screen where games are played.

import { report } from "../../lib/notices.js";
import { stageOf } from "../../library/games.js";

/** @import { Scene, Terms } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class PlayCtrl {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.session = app.sessions.game;
  }

  enter() {
    return this.app.sessions.loadGame("play");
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
