// Sends the teacher's instructions.

import { report } from "../../shared/notices.js";

/** @import { Room } from "../room.js" */
/** @import { Instruction } from "../../../types/api.js" */

/**
 * For a form, which shows a refusal itself.
 * @param {Room} room
 * @param {Instruction} instruction
 */
export function instruct(room, instruction) {
  return room.act("instruct", instruction);
}

/**
 * For a button.
 * @param {Room} room
 * @param {Instruction} instruction
 */
export function order(room, instruction) {
  return instruct(room, instruction).catch(report);
}
