// The view for a class: any screen's board at its largest, a pen, and no answer until it is asked for.

import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { redraw } from "../lib/redraw.js";
import { tool } from "./icons.js";

/** @import { WebStorage } from "../library/web-storage.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Scene } from "../../types/api.js" */
/** @import { Surroundings } from "../../types/page.js" */

export class Projector {
  holdsPen = false;
  /** What the pen has drawn on one position of one task. Lengths are in squares, so that it keeps its place on a resized board. */
  #drawing = { slide: "", paths: /** @type {string[]} */ ([]) };

  /** @param {WebStorage} tab */
  constructor(tab) {
    this.tab = tab;
    this.isOn = tab.get("projector") === true;
  }

  /** @param {Session} session The one on show. */
  async turnOn(session) {
    this.#set(true);
    // A phone may have no full screen, and the view does without.
    document.documentElement.requestFullscreen?.().catch(() => {});
    await session.showOverlay("none");
  }

  turnOff() {
    if (!this.isOn) return;
    // eslint-disable-next-line compat/compat -- It is called only where it exists.
    document.exitFullscreen?.().catch(() => {});
    this.#set(false);
  }

  /**
   * While it is on: a screen's surroundings less all that gives the answer away, and with the projector's tools.
   * @param {Surroundings} surroundings
   * @param {Session} session
   * @param {Scene} scene
   * @returns {Surroundings}
   */
  surround(surroundings, session, scene) {
    if (!this.isOn) return surroundings;
    const { title, isTerse, action, headline, answers } = surroundings;
    const hasAnswer = scene.can.answer && !scene.view.task?.done && !scene.view.task?.missed;
    const tools = [
      surroundings.tools,
      hasAnswer && tool("look", word("answer"), () => session.ask("answer")),
      tool("edit", word("pen"), () => (this.holdsPen = !this.holdsPen), { "aria-pressed": String(this.holdsPen) }),
      tool("delete", word("erase"), () => (this.#drawing.paths = [])),
      tool("projector", word("leave-projector"), () => this.turnOff()),
    ];
    return { title, isTerse, action, headline, answers, tools, layer: this.#pen(scene) };
  }

  /** @param {boolean} isOn */
  #set(isOn) {
    this.isOn = isOn;
    this.holdsPen = false;
    this.#drawing.paths = [];
    this.tab.set("projector", isOn || undefined);
    redraw();
  }

  /** @param {Scene} scene */
  #pen({ rows, view, state }) {
    const slide = JSON.stringify([view.position, state.cursor.task]);
    if (this.#drawing.slide !== slide) this.#drawing = { slide, paths: [] };
    const { paths } = this.#drawing;
    const pointOf = (/** @type {any} */ { clientX, clientY, currentTarget }) => {
      const { left, top, width, height } = currentTarget.getBoundingClientRect();
      const x = ((clientX - left) / width) * rows[0].length;
      const y = ((clientY - top) / height) * rows.length;
      return `${x.toFixed(3)} ${y.toFixed(3)}`;
    };
    const onpointerdown = (/** @type {any} */ event) => {
      // A line of no length is a dot.
      this.#drawing = { slide, paths: [...paths, `M${pointOf(event)}l0 0`] };
      event.currentTarget.setPointerCapture(event.pointerId);
    };
    const onpointermove = (/** @type {any} */ event) => {
      const isDrawing = event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId);
      if (isDrawing && paths.length > 0) paths[paths.length - 1] += `L${pointOf(event)}`;
    };
    const attributes = {
      class: classes("pen", this.holdsPen && "held"),
      viewBox: `0 0 ${rows[0].length} ${rows.length}`,
    };
    const strokes = paths.map((d) => h("path", { d }));
    return h("svg", { ...attributes, "aria-hidden": "true", onpointerdown, onpointermove }, strokes);
  }
}
