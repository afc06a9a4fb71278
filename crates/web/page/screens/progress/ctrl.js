// The screen with the player's results, level and usual mistakes. Each size of board has its own.

import { call, inBatches } from "../../lib/calls.js";
import { dayOf, language } from "../../lib/language.js";
import { redraw } from "../../lib/redraw.js";
import { Task } from "../../lib/task.js";
import { stateOf } from "../../library/games.js";
import { reviewToEnd } from "../../session/review.js";

/** @import { Saved } from "../../library/games.js" */
/** @import { BoardProgress, OwnResult } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */
/** @typedef {{ saved: Saved, result: OwnResult }} Played */

/** The games that one press of the button reviews. */
const REVIEWED_AT_ONCE = 5;

export class ProgressCtrl {
  /**
   * The finished games that one person played here, the earliest first, and what they add up to.
   * @type {{ played: Played[], boards: BoardProgress[] } | undefined}
   */
  known;
  /** @type {string | undefined} */
  size;
  /** @type {Task<void>} */
  reviewing = new Task();
  reviewed = { done: 0, of: 0 };

  /** @type {Task<void>} */
  #counting = new Task();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** The boards with games, and then those with puzzles alone. */
  get sizes() {
    const played = this.known?.boards ?? [];
    const solved = language.words.puzzle_boards.filter(
      ({ code, size }) => this.app.practice.standing(code)?.rating && !played.some((each) => each.size === size),
    );
    return [...played, ...solved].map(({ size, name }) => ({ size, name }));
  }

  get sizeOnShow() {
    const { sizes } = this;
    return (sizes.find(({ size }) => size === this.size) ?? sizes[0])?.size;
  }

  /** The games on the board on show. */
  get board() {
    return this.known?.boards.find(({ size }) => size === this.sizeOnShow);
  }

  /** The latest games on that board that have not been reviewed. */
  get unreviewed() {
    const waiting = (this.known?.played ?? []).filter(
      ({ saved, result }) => result.size === this.board?.size && !saved.digest,
    );
    return waiting.slice(-REVIEWED_AT_ONCE).reverse();
  }

  /** @returns {"games"} */
  tab() {
    return "games";
  }

  leave() {
    this.reviewing.cancel();
    this.#counting.cancel();
    this.known = undefined;
  }

  sync() {
    this.app.practice.sync();
    const games = this.app.games
      .all()
      .filter(({ isRecord, game }) => !isRecord && game.outcome)
      .reverse();
    const key = [language.code, ...games.map(({ game, digest }) => `${game.id} ${Boolean(digest)}`)].join();
    this.#counting.want(key, async (signal) => {
      const states = games.map((saved) => stateOf(saved));
      const results = await inBatches(states, (batch) => call({ call: "results", states: batch }, signal));
      const played = results.flatMap((result, index) => (result ? [{ saved: games[index], result }] : []));
      const past = played.map(({ saved, result }) => ({
        result,
        day: dayOf(new Date(saved.updated)),
        habits: saved.digest?.habits ?? null,
      }));
      const boards = await call({ call: "progress", games: past }, signal);
      if (!signal.aborted) this.known = { played, boards };
    });
  }

  reviewLatest() {
    const games = this.unreviewed;
    this.reviewing.start("latest", async (signal) => {
      for (const [done, { saved }] of games.entries()) {
        this.reviewed = { done, of: games.length };
        redraw();
        await reviewToEnd(this.app.games, stateOf(saved), signal);
      }
    });
  }
}
