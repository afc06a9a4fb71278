// The review of a game's main line: its graph, its verdicts, and what can be done at a mistake.

import { button, focusOn, html, showBoard, svg } from "./dom.js";
import { gameKey } from "./history.js";
import { call, report, shell, word } from "./shell.js";
import { thisTab } from "./storage.js";

/** @import { Table } from "./table.js" */
/** @import { Review, Scene } from "./types.js" */

const [WIDTH, HEIGHT, EDGE] = [400, 90, 7];

export class Reviewer {
  /** @type {Review | undefined} */
  #review;
  /** @type {AbortController | undefined} */
  #running;
  /** The game that is reviewed, and the language of the review. */
  #game = "";
  #language = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * Drops a review of another game, and has one in another language reworded.
   * Moves tried after the game's end do not make it another game.
   * @param {Scene} scene
   */
  follow(scene) {
    if (!this.#game) {
      const stored = thisTab.get("review", ({ game, review }) => typeof game === "string" && review.done);
      if (stored) [this.#game, this.#language, this.#review] = [stored.game, stored.language, stored.review];
    }
    if (!gameKey(scene).startsWith(this.#game)) {
      this.#running?.abort();
      [this.#game, this.#review, this.#running] = [gameKey(scene), undefined, undefined];
    } else if (this.#review?.done && this.#language !== shell.language) {
      this.#work();
    }
  }

  /** Reviews the game, and then shows its worst move, unless the player has gone on to something else. */
  async start() {
    const { table } = this;
    const before = table.scene;
    if (!(await this.#work()) || !before || table.scene !== before) return;
    const worst = this.#review?.worst;
    if (typeof worst === "number") await table.go(before.main.slice(0, worst + 1));
    const verdict = document.querySelector(".verdict");
    verdict?.scrollIntoView({ block: "nearest" });
    if (verdict) focusOn("verdict", document.body);
  }

  /** Returns whether the review was finished. */
  async #work() {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const state = this.table.scene?.state;
    if (this.table.scene) this.#game = gameKey(this.table.scene);
    try {
      do {
        this.#language = shell.language;
        shell.render();
        const review = await call(
          "search",
          { call: "review", state, judged: this.#review?.judged ?? [] },
          running.signal,
        );
        running.signal.throwIfAborted();
        this.#review = review;
      } while (!this.#review?.done);
      thisTab.set("review", { game: this.#game, language: this.#language, review: this.#review });
      return true;
    } catch (error) {
      report(error);
      return false;
    } finally {
      if (this.#running === running) this.#running = undefined;
      shell.render();
    }
  }

  /**
   * The verdict on a move of the line on show, if that is a bad move of the game itself.
   * @param {Scene} scene
   * @param {number} index
   */
  verdict({ line, main }, index) {
    const judged = this.#review?.moves[index];
    return judged?.bad && line.slice(0, index + 1).every(({ move }, at) => move === main[at])
      ? judged.verdict
      : undefined;
  }

  /** @param {Scene} scene */
  panel(scene) {
    const review = this.#review;
    if (scene.main.length === 0) return null;
    const progress = html("progress", { max: scene.main.length, value: review?.moves.length ?? 0 });
    const waiting = this.#running
      ? html("label", { class: "field" }, word("reviewing"), progress)
      : button(word("review"), () => this.start(), { class: !review && "primary" });
    const summary = (review?.summary ?? []).map((text) => html("p", {}, text));
    return html(
      "section",
      { class: "review" },
      review && this.#current(scene, review),
      (review?.moves.length ?? 0) < scene.main.length && waiting,
      review && this.#graph(scene, review),
      ...summary,
    );
  }

  /**
   * @param {Scene} scene
   * @param {Review} review
   */
  #current({ state: { moves }, main, view }, review) {
    const judged = review.moves[moves.length - 1];
    if (!judged || view.task || moves.some((move, index) => move !== main[index])) return null;
    const { table } = this;
    const { better, refutation } = judged;
    const andShow = (/** @type {() => unknown} */ action) => () => {
      showBoard();
      action();
    };
    const actions = judged.bad && [
      button(
        word("retry"),
        andShow(() => table.send({ do: "retry", number: moves.length })),
        { class: "primary" },
      ),
      refutation.length > 0 &&
        button(
          word("refutation"),
          andShow(() => table.demonstrate(moves, refutation)),
        ),
      better &&
        button(
          word("better"),
          andShow(() => table.demonstrate(moves.slice(0, -1), [better])),
        ),
    ];
    const criticism = html("p", {}, judged.criticism.join(" "));
    return html(
      "div",
      { class: judged.bad ? "verdict bad" : "verdict", tabindex: -1, "data-key": "verdict" },
      html("h2", {}, judged.heading),
      criticism,
      actions && html("div", { class: "row" }, ...actions),
    );
  }

  /**
   * @param {Scene} scene
   * @param {Review} review
   */
  #graph({ main, state }, review) {
    const step = (WIDTH - 2 * EDGE) / Math.max(main.length - 1, 1);
    const points = review.moves.map(({ chance }, index) => [
      EDGE + index * step,
      EDGE + (1 - chance) * (HEIGHT - 2 * EDGE),
    ]);
    const dots = review.moves.map(({ proven, bad }, index) => {
      const [cx, cy] = points[index];
      const kind = [proven ? "proven" : "estimate", bad && "bad"].filter(Boolean).join(" ");
      return svg("circle", { cx, cy, r: bad ? 4 : Math.min(3, step / 2.4), class: kind });
    });
    const onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      this.table.go(main.slice(0, Math.max(1, Math.round((((clientX - left) / width) * WIDTH - EDGE) / step) + 1)));
    };
    /** @type {Element} */
    const graph = svg(
      "svg",
      { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("graph"), onclick },
      svg("path", { class: "area", d: `M${EDGE} ${HEIGHT}L${points.join("L")}V${HEIGHT}z` }),
      svg("path", {
        class: "axis",
        d: `M0 ${HEIGHT / 2}H${WIDTH}M${EDGE + (state.moves.length - 1) * step} 0V${HEIGHT}`,
      }),
      svg("path", { class: "curve", d: `M${points.join("L")}` }),
      ...dots,
    );
    return html("figure", {}, graph, html("figcaption", { "aria-hidden": "true" }, word("graph")));
  }
}
