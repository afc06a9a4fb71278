// The screen where a game or a position is explored. Moves made here go into its study; the game stays as it is.

import { call } from "../../lib/calls.js";
import { Task } from "../../lib/task.js";
import { REVIEW } from "../../session/sessions.js";
import { LiveAnalysis } from "./live.js";
import { Reviewer } from "./reviewer.js";

/** @import { Explicable, Move, Scene } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

/** In milliseconds. */
const PROOF_DELAY = 200;

export class AnalyseCtrl {
  /** Whether the player has unfolded the decided ending of the review. */
  showsEnding = false;

  /**
   * The move of the game from which a line is being shown, and that line from the start.
   * @type {{ id?: string, origin: Move[], line: Move[] } | undefined}
   */
  #excursion;
  /** @type {Task<boolean>} */
  #provable = new Task({ delay: PROOF_DELAY });

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.live = new LiveAnalysis(app.library);
    this.reviewer = new Reviewer(app.games);
  }

  get session() {
    return this.app.sessions.analysed;
  }

  /** @param {string} [place] */
  async enter(place) {
    await this.app.sessions.loadAnalysed();
    if (place === REVIEW) this.review();
  }

  leave() {
    this.live.stop();
    this.#provable.cancel();
  }

  sync() {
    const { scene } = this.session;
    if (!scene) return;
    this.reviewer.sync(scene);
    // Nobody looks at a hidden tab, and a phone's battery should not pay for it.
    if (this.app.isHidden) this.live.stop();
    else this.live.sync(scene, !this.reviewer.isRunning);
    const move = this.#moveToExplain(scene);
    if (move) this.#provable.want(JSON.stringify(move), () => call({ call: "provable", explicable: move }));
    else this.#provable.cancel();
  }

  /** Reviews the game, and then shows the player's worst move, unless they have gone on to something else. */
  async review() {
    const { session } = this;
    const { scene } = session;
    if (!scene?.can.help || scene.main.length === 0) return;
    this.showsEnding = false;
    await this.reviewer.start(scene);
    const worst = this.reviewer.reportOf(scene)?.worst;
    const isWaiting = session.scene === scene && session.mode === "explore";
    if (isWaiting && typeof worst === "number") await session.go(scene.main.slice(0, worst + 1));
  }

  /**
   * The review of a move of the line on show, if that is a move of the game itself.
   * @param {Scene} scene
   * @param {number} index
   */
  reviewedMove(scene, index) {
    return scene.line[index]?.main ? this.reviewer.reportOf(scene)?.moves[index] : undefined;
  }

  /**
   * The move that "Why?" explains, if it is proven who wins after it.
   * @param {Scene} scene
   */
  explicable(scene) {
    const move = this.#moveToExplain(scene);
    return this.#provable.value && this.#provable.key === JSON.stringify(move) ? move : undefined;
  }

  /**
   * Shows moves one by one, in place of the move on the board or after it.
   * @param {Scene} scene
   * @param {Move[]} place
   * @param {Move[]} moves
   */
  demonstrate({ state }, place, moves) {
    this.#excursion = { id: state.game.id, origin: state.cursor.moves, line: [...place, ...moves] };
    return this.session.demonstrate(place, moves);
  }

  /**
   * Where "Back to the game" leads: to the move from which a line was shown, or else to the one that a side line replaces.
   * @param {Scene} scene
   */
  wayBack({ state, way_back }) {
    const { moves } = state.cursor;
    const { id, origin = [], line = [] } = this.#excursion ?? {};
    const isOnLine = id === state.game.id && moves.every((move, index) => index >= line.length || move === line[index]);
    return isOnLine && moves.length >= origin.length && String(moves) !== String(origin) ? origin : way_back;
  }

  /** @param {Move[]} moves */
  goBack(moves) {
    this.#excursion = undefined;
    return this.session.go(moves);
  }

  /**
   * The last move, or in a position that has none, the best one.
   * @param {Scene} scene
   * @returns {Explicable | undefined}
   */
  #moveToExplain(scene) {
    const assessment = this.live.assessment(scene);
    const best = assessment?.proven && assessment.lines[0]?.moves[0]?.move;
    return scene.explicable ?? (best ? { position: scene.view.position, played: best } : undefined);
  }
}
