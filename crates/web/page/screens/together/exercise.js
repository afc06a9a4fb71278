// A position that the teacher has set, on the pupil's board.

import { report } from "../../lib/notices.js";
import { Session } from "../../session/session.js";

/** @import { Games } from "../../library/games.js" */
/** @import { Room } from "../../rooms/room.js" */
/** @import { Scene, TaskView } from "../../../types/api.js" */

/** @param {Scene} scene */
export function isSolved({ view, finale }) {
  return Boolean(view.task?.done || finale?.won);
}

export class Exercise {
  /** @type {{ room: Room, task: TaskView, index: number } | undefined} */
  current;

  /** @param {Games} games */
  constructor(games) {
    this.session = new Session(games, { mode: "play" });
    this.session.onscene = (scene) => isSolved(scene) && this.#tellSolved();
  }

  /**
   * Puts a position on the board, unless it is there already.
   * @param {Room} room
   * @param {TaskView} task
   * @param {number} index
   */
  set(room, task, index) {
    const { current } = this;
    if (current?.room === room && current.task.id === task.id && current.index === index) return;
    this.current = { room, task, index };
    this.session.clear();
    this.begin();
  }

  begin() {
    if (!this.current) return;
    const { room, task, index } = this.current;
    this.session
      .open({ task: task.positions[index] })
      .catch((error) => report(error, { again: () => this.begin(), passed: room.passed }));
  }

  #tellSolved() {
    if (!this.current) return;
    const { room, task, index } = this.current;
    const tell = () => {
      room
        .act("solved", { task: task.id, index })
        .catch((error) => report(error, { again: tell, passed: room.passed }));
    };
    tell();
  }
}
