// A position that the teacher has set, on the pupil's board.

import { report } from "../../lib/notices.js";
import { Session } from "../../session/session.js";

/** @import { Games } from "../../library/games.js" */
/** @import { Room } from "../../rooms/room.js" */
/** @import { Move, Scene, TaskDetail, TaskView } from "../../../types/api.js" */

/** @param {Scene} scene */
export function isSolved({ view, finale }) {
  return Boolean(view.task?.done || finale?.won);
}

/**
 * For each position of a task, whether a pupil has solved it.
 * @param {{ count: number, solved: TaskView["solved"] }} task
 * @param {number} pupil
 */
export function marksOf({ count, solved }, pupil) {
  const [, bits] = solved?.find(([each]) => each === pupil) ?? [pupil, 0];
  return Array.from({ length: count }, (_, index) => Boolean((bits >> index) & 1));
}

export class Exercise {
  /** @type {{ room: Room, task: TaskView, index: number } | undefined} */
  current;

  /** @param {Games} games */
  constructor(games) {
    this.session = new Session(games, { mode: "play" });
    this.session.onscene = (scene) => isSolved(scene) && this.#tellSolved(scene.state.cursor.moves);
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

  async begin() {
    const { current } = this;
    if (!current) return;
    const { room, task, index } = current;
    try {
      /** @type {TaskDetail} */
      const { positions } = await room.ask("task", { task: task.id });
      if (current === this.current) await this.session.open({ task: positions[index] });
    } catch (error) {
      if (current === this.current) report(error, { again: () => this.begin(), passed: room.passed });
    }
  }

  /** @param {Move[]} moves The server checks them. */
  #tellSolved(moves) {
    if (!this.current) return;
    const { room, task, index } = this.current;
    const tell = () => {
      room
        .act("solved", { task: task.id, index, moves })
        .catch((error) => report(error, { again: tell, passed: room.passed }));
    };
    tell();
  }
}
