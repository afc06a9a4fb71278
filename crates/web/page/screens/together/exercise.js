// A position that the teacher has set, on the pupil's board.

import { report } from "../../lib/notices.js";
import { hasErred, isOwnWork } from "../../session/sets.js";
import { Session } from "../../session/session.js";

/** @import { Games } from "../../library/games.js" */
/** @import { Room } from "../../rooms/room.js" */
/** @import { Scene, State, TaskDetail, TaskView } from "../../../types/api.js" */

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
    this.session.onscene = (scene, before) => this.#note(scene, before);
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
      const { positions, problems } = await room.ask("task", { task: task.id });
      const source = problems ? { lesson: problems[index] } : { task: positions[index] };
      if (current === this.current) await this.session.open(source);
    } catch (error) {
      if (current === this.current) report(error, { again: () => this.begin(), passed: room.passed });
    }
  }

  /**
   * The server checks a solution.
   * @param {Scene} scene
   * @param {State | undefined} before
   */
  #note(scene, before) {
    const { moves, jottings } = scene.state.cursor;
    if (isSolved(scene) && isOwnWork(scene.state)) this.#tell("solved", { moves, jottings });
    else if (hasErred(scene.state) && !(before && hasErred(before))) this.#tell("missed", {});
  }

  /**
   * @param {"solved" | "missed"} action
   * @param {object} answer
   */
  #tell(action, answer) {
    if (!this.current) return;
    const { room, task, index } = this.current;
    const tell = () => {
      room
        .act(action, { task: task.id, index, ...answer })
        .catch((error) => report(error, { again: tell, passed: room.passed }));
    };
    tell();
  }
}
