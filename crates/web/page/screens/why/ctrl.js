// The screen that goes through the explanation of a move, and answers any other defence that is tried on it.

/** @import { Move, Scene } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class WhyCtrl {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.session = app.sessions.explanation;
  }

  tab() {
    const from = this.app.sessions.explainedFrom;
    return from === "together" ? "play" : from;
  }

  async enter() {
    if (!this.session.scene) await this.session.restore();
    if (!this.session.scene) await this.goBack();
  }

  goBack() {
    return this.app.router.go(this.app.sessions.explainedFrom);
  }

  /**
   * The index of the defence that the board goes through, or −1.
   * @param {Scene} scene
   */
  defenceOnShow({ explanation, state }) {
    const isOnShow = (/** @type {Move[]} */ defence) =>
      defence.every((move, index) => state.cursor.moves[index] === move);
    return explanation?.defences.findIndex(isOnShow) ?? -1;
  }

  /** @param {number} index */
  showSlide(index) {
    return this.session.send({ do: "slide", index });
  }

  /** @param {Move[]} defence */
  show(defence) {
    return this.session.demonstrate(defence.slice(0, -1), defence.slice(-1));
  }
}
