// Shows and sounds what has happened between two scenes: a step, a shot, a refusal, a win.

import { celebrate, endCelebration } from "./celebration.js";
import { layoutOf } from "./layout.js";
import { FLIGHT, SLIDE, shoot, slide } from "./motion.js";
import { playSound } from "./sound.js";

/** @import { Field } from "./motion.js" */
/** @import { Scene } from "../../types/api.js" */

/** Of one board on the page. */
export class Effects {
  /** @type {Scene | undefined} */
  #shown;
  /** The two squares of a step that the player has carried out by hand. */
  dragged = "";

  /**
   * @param {Element} holder The board in it shows `scene` already.
   * @param {Scene} scene
   * @param {{ flipped: boolean, isAudible: boolean }} settings
   */
  show(holder, scene, { flipped, isAudible }) {
    const before = this.#shown;
    this.#shown = scene;
    const element = holder.querySelector(".field-of-play");
    if (!before || before === scene || !element) return;
    const field = { element, centre: layoutOf(scene.rows, flipped).centre };
    /** @type {typeof playSound} */
    const sound = isAudible ? playSound : () => {};
    if (!scene.finale) endCelebration(field);
    const delay = this.#showMove(field, before, scene, sound);
    if (scene.view.half?.to) this.dragged = "";

    const { finale, view, state } = scene;
    const tones = view.messages.map(({ tone }) => tone);
    if (finale && before.state.game.id === state.game.id && !before.state.game.outcome) {
      const face = view.winner && scene.players[view.winner].face;
      const trapped = scene.trap?.amazons[0];
      const isTrapHigh = trapped !== undefined && field.centre(trapped).y < scene.rows.length / 2;
      celebrate(field, { ...finale, face, isTrapHigh }, delay);
      sound(finale.won ? "win" : "loss", delay);
    } else if (tones.includes("praise") && !before.view.task?.done) {
      sound("praise", delay);
    } else if (view.task?.missed && !before.view.task?.missed) {
      sound("refusal", delay);
    } else if (tones.includes("refusal")) {
      sound("refusal");
    }
  }

  /**
   * @param {Field} field
   * @param {Scene} before
   * @param {Scene} after
   * @param {typeof playSound} sound
   * @returns {number} The milliseconds that it takes.
   */
  #showMove(field, before, after, sound) {
    const stepped = before.view.half?.to;
    const { half } = after.view;
    const { last } = after;
    const added = after.view.ply - before.view.ply;
    if (half?.to && half.to !== stepped) {
      if (this.dragged !== half.from + half.to) slide(field, half.from, half.to);
      sound("step");
      return SLIDE;
    }
    if (!last?.arrow || added <= 0 || before.state.game.start !== after.state.game.start) return 0;
    const slides = !(stepped && added === 1);
    const delay = slides ? SLIDE : 0;
    if (slides) {
      slide(field, last.from, last.to);
      sound("step");
    }
    shoot(field, last.to, last.arrow, delay);
    sound("shot", delay);
    return delay + FLIGHT;
  }
}
