// Generated from the crate amazons-app. Do not edit: see docs/developing.md.

export type Answers = { words: Words, open: Scene, play: Scene, truth: Truth, assess: Assessment, review: ReviewReport, export: Export, };

export type Assessment = { text: string, proven: boolean, line: Array<NamedMove>, };

export type Board = { "custom": { size: Size, four: boolean, } } | { "position": Position } | Preset;

export type BySide<T> = {
/**
 * White's value.
 */
white: T,
/**
 * Black's value.
 */
black: T, };

export type Call = {
/**
 * The language of the answer: its code, or any locale.
 */
lang: string, overlay: Overlay,
/**
 * The date where the player is.
 */
today: string, } & ({ "call": "words" } | { "call": "open", source: Source, } | { "call": "play", state: Stored, request: Request, mode?: Mode, seconds?: number, } | { "call": "truth", state: Stored, } | { "call": "assess", state: Stored, } | { "call": "review", state: Stored, judged: Judged | null, } | { "call": "export", state: Stored, });

export type Cell = { square: Square, content: Content,
/**
 * What a screen reader says.
 */
label: string, };

export type Content = "white" | "black" | "arrow" | "empty";

export type CursorState = {
/**
 * The way from the start to the position on the board.
 */
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, attempt: Move | null, };

export type Ending = "no-move" | "resignation" | "time" | "forfeit" | "unstated";

export type Entry = {
/**
 * It is a move of the main line, not of a side line.
 */
main: boolean,
/**
 * The other moves that were tried in its place.
 */
others: Array<NamedMove>,
/**
 * A miniature of the position after it.
 */
board: Array<string>, move: Move, text: string, };

export type Export = {
/**
 * The game with its study.
 */
sgf: string, fen: Position, diagram: string,
/**
 * A link to the game as it was played, wherever the board stands.
 */
game: string,
/**
 * A link to the moves that lead to the board, if they are not the game's.
 */
side_line: string | null,
/**
 * A link to the position alone.
 */
position: string, };

export type FirstState = { sgf: string, exploring: boolean,
/**
 * The way from the start to the position on the board.
 */
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, attempt: Move | null, };

export type GameState = { start: Position, moves: Array<Move>, seats: BySide<SeatState>,
/**
 * As text, since a number in JavaScript cannot hold 64 bits.
 */
seed: string, date: string | null, clock: string | null, outcome: Outcome | null, };

export type Half = {
/**
 * The chosen amazon.
 */
from: Square,
/**
 * Where it has landed, once it is aiming.
 */
to: Square | null, };

export type Judged = { start: Position, moves: unknown[], };

export type LessonName = { id: string, chapter: string, };

export type Mark = {
/**
 * Its class in the page's styles.
 */
name: string, squares: Squares,
/**
 * What a screen reader says of it.
 */
label: string, };

export type Marking = { marks: Array<Mark>, legend: string, };

export type Message = {
/**
 * What kind it is.
 */
tone: Tone,
/**
 * The sentence.
 */
text: string,
/**
 * The squares that it speaks of, to point out.
 */
squares: Squares, };

export type Mode = "play" | "explore";

export type Move = string;

export type MoveSquares = { from: Square, to: Square, arrow: Square, };

export type NamedMove = { move: Move, text: string, };

export type Order = { lang: string, kind?: PrintKind, options?: PrintOptions,
/**
 * The start to print, where there is no `state`.
 */
board?: Board, state?: Stored, };

export type OtherLanguage = { code: string,
/**
 * In that language.
 */
name: string, };

export type Outcome = {
/**
 * Who won.
 */
winner: Side,
/**
 * Why the other side lost.
 */
reason: Ending, };

export type Overlay = "none" | "reach" | "territory" | "truth";

export type Owed = "move" | "verdict";

export type Position = string;

export type Possible = { undo: boolean, redo: boolean, hint: boolean, resign: boolean,
/**
 * The move that the computer owes would come sooner with less time.
 */
hurry: boolean,
/**
 * There is a move to look for, so an assessment has something to say and gives no task away.
 */
assess: boolean, };

export type Preset = "paper" | "standard" | "botzone";

export type PrintKind = "rules" | "board" | "sheet" | "puzzles" | "game" | "kit";

export type PrintOptions = {
/**
 * Letter rather than A4.
 */
letter: boolean,
/**
 * The puzzles' seed.
 */
seed: number,
/**
 * How many puzzles; otherwise 12.
 */
count: number | null,
/**
 * Puzzles of this grade alone.
 */
grade: number | null,
/**
 * Where the browser app is hosted, for QR codes.
 */
address: string | null,
/**
 * Add the review's notes to a game.
 */
notes: boolean, };

export type Request = { "do": "look" } | { "do": "type", text: string, } | { "do": "tap", square: Square, } | { "do": "cancel" } | { "do": "undo" } | { "do": "redo" } | { "do": "go", moves: Array<Move>, } | { "do": "retry", number: number, } | { "do": "retry-worst" } | { "do": "resign" } | { "do": "hint" } | { "do": "reply" } | { "do": "finish" };

export type ReviewReport = { moves: Array<ReviewedMove>, done: boolean,
/**
 * Once it is done: what decided the game.
 */
summary: Array<string>,
/**
 * Once it is done: the index of the user's own move that is most worth trying again.
 */
worst: number | null, judged: Judged, };

export type ReviewedMove = { heading: string, verdict: string, bad: boolean, criticism: Array<string>, better: Move | null, refutation: Array<Move>,
/**
 * White's, after the move.
 */
chance: number, proven: boolean, };

export type Scene = {
/**
 * To store, and to hand back with the next call.
 */
state: State, view: View,
/**
 * The squares, from the top row down.
 */
rows: Array<Array<Cell>>, turn: Side, last: MoveSquares | null,
/**
 * The overlay's marks.
 */
marking: Marking | null,
/**
 * The overlay's marks are to be had from the `truth` call.
 */
wants_truth: boolean, title: string,
/**
 * How the game ended, if it has.
 */
result: string | null,
/**
 * A miniature of the start.
 */
start: Array<string>,
/**
 * The moves to the position on the board, and on to the end of its line.
 */
line: Array<Entry>,
/**
 * Moves that were tried after the end of `line`.
 */
beyond: Array<NamedMove>,
/**
 * The moves that a review judges.
 */
main: Array<Move>,
/**
 * On a side line: the place in the game to go back to.
 */
way_back: Array<Move> | null, comment: string | null, can: Possible, };

export type SeatState = { occupant: string, name: string | null, };

export type Side = "white" | "black";

export type Size = string;

export type Source = { "game": { board: Board, players: [string, string], seed: number, } } | { "lesson": number } | { "puzzle": { seed: number, grade: number, } } | { "link": string } | { "text": string } | { "file": string } | { "setup": { size: Size, white: Array<Square>, black: Array<Square>, arrows: Array<Square>, turn: Side, } };

export type Square = string;

export type Squares = Array<string>;

export type State = { version: number,
/**
 * It changes only by playing.
 */
game: GameState,
/**
 * The tree of lines and comments, as SGF.
 */
study: string, mode: Mode, cursor: CursorState,
/**
 * Where the other mode was left.
 */
parked: CursorState | null, };

export type Stored = State | FirstState;

export type Task = { "lesson": number } | { "puzzle": { grade: number | null, theme: string | null, } } | "retry";

export type Tone = "played" | "info" | "praise" | "refusal";

export type Truth = {
/**
 * For the landing squares of all amazons.
 */
anywhere: Marking,
/**
 * For a move that has begun: under `a1` once that amazon is chosen, and under `a1-b2` once it has stepped there.
 */
begun: { [key in string]: Marking }, };

export type View = { position: Position, half: Half | null, targets: Squares, status: string, messages: Array<Message>,
/**
 * Who has won at the position on the board.
 */
winner: Side | null, owed: Owed | null, decided: string | null, task: WordedTask | null, };

export type WordedTask = { title: string | null, text: string, done: boolean, };

export type Words = {
/**
 * The code of the language that was chosen.
 */
lang: string,
/**
 * The language that the page's button switches to.
 */
next_language: OtherLanguage, ui: Record<WordKey, string>,
/**
 * The letters on the amazons.
 */
letters: BySide<string>, introduction: Array<string>, rules: Array<string>,
/**
 * Each question with its answer.
 */
disputes: Array<[string, string]>, sizes: string, lessons: Array<LessonName>, presets: Array<Preset>, levels: Array<number>, grades: Array<number>,
/**
 * The longest side of a board.
 */
max_side: number, };

export type WordKey =
  | "address"
  | "again"
  | "all-grades"
  | "amazons"
  | "analyse"
  | "apply"
  | "begin"
  | "best"
  | "better"
  | "black"
  | "board"
  | "botzone"
  | "cancel"
  | "clear"
  | "close"
  | "copied"
  | "count"
  | "crashed"
  | "cross"
  | "custom"
  | "delete"
  | "diagram"
  | "done"
  | "download"
  | "edit"
  | "edit-how"
  | "empty"
  | "export"
  | "exported"
  | "file"
  | "finish"
  | "games"
  | "grade"
  | "graph"
  | "height"
  | "here"
  | "hint"
  | "human"
  | "import"
  | "import-how"
  | "keys"
  | "learn"
  | "lessons"
  | "level"
  | "link-game"
  | "link-line"
  | "link-local"
  | "link-position"
  | "move-now"
  | "moves"
  | "new"
  | "next"
  | "notes"
  | "offline"
  | "open"
  | "overlay-none"
  | "overlay-reach"
  | "overlay-territory"
  | "overlay-truth"
  | "paper"
  | "paper-size"
  | "picture"
  | "place"
  | "play"
  | "play-on"
  | "print"
  | "print-board"
  | "print-game"
  | "print-kit"
  | "print-puzzles"
  | "print-rules"
  | "print-sheet"
  | "print-what"
  | "proving"
  | "puzzles"
  | "redo"
  | "refutation"
  | "resign"
  | "retry"
  | "review"
  | "reviewing"
  | "rules"
  | "sections"
  | "seed"
  | "show"
  | "solved"
  | "standard"
  | "start"
  | "storage-damaged"
  | "storage-full"
  | "strip"
  | "theme"
  | "thinking"
  | "title"
  | "to-game"
  | "too-large"
  | "try-connection"
  | "turn"
  | "undo"
  | "white"
  | "width"
  | "working";
