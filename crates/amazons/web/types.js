// The shapes of what the controller answers. They are defined in Rust, in the `app` crate's `page` module.

/**
 * @typedef {"white" | "black"} Side
 * @typedef {Side | "arrow" | "empty"} Content
 * @typedef {{ square: string, content: Content, label: string, marks: string[] }} Cell
 * @typedef {{ from: string, to: string, arrow: string }} Squares
 * @typedef {{ tone: "played" | "info" | "praise" | "refusal", text: string, squares: string[] }} Message
 * @typedef {{ move: string, text: string }} NamedMove
 * @typedef {{ do: string } & Record<string, unknown>} Request
 */

/**
 * What the page holds of a game, and hands back with each call.
 * @typedef {object} State
 * @property {string} sgf
 * @property {string[]} moves The way to the current place.
 * @property {boolean} exploring
 * @property {null | "retry" | { lesson?: number, puzzle?: { grade: number | null } }} task
 */

/**
 * @typedef {object} View
 * @property {string} position
 * @property {{ from: string, to: string | null } | null} half
 * @property {string[]} targets
 * @property {string} status
 * @property {Message[]} messages
 * @property {Side | null} winner
 * @property {boolean} computer_to_move
 * @property {string | null} decided
 * @property {{ title: string, text: string, done: boolean } | null} task
 */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {View} view
 * @property {Cell[][]} rows
 * @property {Side} turn
 * @property {Squares | null} last
 * @property {string | null} legend
 * @property {string} title
 * @property {string[]} start
 * @property {(NamedMove & { others: NamedMove[], board: string[] })[]} line
 * @property {string[]} main
 * @property {string | null} comment
 * @property {boolean} can_hurry The player to move thinks by the clock.
 */

/**
 * @typedef {object} ReviewedMove
 * @property {string} heading
 * @property {string} verdict
 * @property {boolean} bad
 * @property {string[]} criticism
 * @property {string | null} better
 * @property {string[]} refutation
 * @property {number} chance White's, after the move.
 * @property {boolean} proven
 *
 * @typedef {{ moves: ReviewedMove[], summary: string[], worst: number | null, done: boolean, judged: unknown[] }} Review
 * @typedef {{ text: string, proven: boolean, line: string[], named: string[] }} Assessment
 */

/**
 * @typedef {object} Words
 * @property {Record<string, string>} ui
 * @property {[string, string]} letters
 * @property {string[]} introduction
 * @property {string[]} rules
 * @property {[string, string][]} disputes
 * @property {string} sizes
 * @property {{ id: string, chapter: string }[]} lessons
 */

/**
 * One of the page's four parts.
 * @typedef {object} Section
 * @property {import("./table.js").Table | null} table The game on its board, if it has a board.
 * @property {() => Promise<unknown> | void} enter
 * @property {(scene: Scene) => Child[]} controls The buttons under the board.
 * @property {(scene: Scene) => Child[]} panel
 *
 * @typedef {Node | string | false | null | undefined} Child
 */

export {};
