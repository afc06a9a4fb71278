// Generated from the crate amazons-app. Do not edit: see docs/developing.md.

export type Answers = { words: Words, open: Scene, play: Scene, decided: string | null, truth: Truth, assess: Assessment, review: ReviewReport, export: Export, cards: Array<Card | null>, collect: Array<string | null>, read: Contents, };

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
today: string, } & ({ "call": "words" } | { "call": "open", source: Source, } | { "call": "play", state: Stored, request: Request, mode?: Mode, seconds?: number, used?: number, } | { "call": "decided", state: Stored, } | { "call": "truth", state: Stored, } | { "call": "assess", state: Stored, } | { "call": "review", state: Stored, judged: Judged | null, } | { "call": "export", state: Stored, } | { "call": "cards", states: Array<Stored>, } | { "call": "collect", games: Array<Kept>, } | { "call": "read", document: Document, });

export type Card = {
/**
 * A miniature of its last position.
 */
picture: Array<string>, small: boolean, players: BySide<Player>, winner: Side | null,
/**
 * How it ended, or how it stands.
 */
result: string,
/**
 * Its board and its length.
 */
extent: string, date: string | null, };

export type Cell = { square: Square, content: Content,
/**
 * What a screen reader says.
 */
label: string, };

export type Character = {
/**
 * Its code as an occupant.
 */
code: string, face: string, name: string,
/**
 * How it plays.
 */
manner: string,
/**
 * Its level, in words.
 */
rank: string, };

export type Clocks = {
/**
 * The milliseconds that each side had when this turn began.
 */
left: BySide<number>,
/**
 * The side to move at the end of the game, wherever the board stands.
 */
mover: Side, running: boolean, };

export type Content = "white" | "black" | "arrow" | "empty";

export type Contents = { games: Array<Found>, notes: Array<string>, };

export type CursorState = {
/**
 * The way from the start to the position on the board.
 */
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, attempt: Move | null, };

export type Document = { "text": string } | { "file": string };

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
 * On a small board, a miniature of the position after it.
 */
board: Array<string> | null, move: Move, text: string, };

export type Export = {
/**
 * The game with its study.
 */
sgf: string, fen: Position, diagram: string, links: Links, };

export type Finale = { headline: string,
/**
 * A person here has won.
 */
won: boolean,
/**
 * The code of the character that was beaten, if the game counts for the ladder.
 */
beaten: string | null,
/**
 * The same game with the colours swapped.
 */
rematch: Terms,
/**
 * After a win, the game against the next character.
 */
next: Terms | null, };

export type FirstState = { sgf: string, exploring: boolean,
/**
 * The way from the start to the position on the board.
 */
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, attempt: Move | null, };

export type Found = { state: State, title: string, record: boolean,
/**
 * What an export of it would be. A kept game with the same export is the same game.
 */
sgf: string, };

export type GameState = { start: Position, moves: Array<Move>, seats: BySide<SeatState>,
/**
 * As text, since a number in JavaScript cannot hold 64 bits.
 */
seed: string, date: string | null, clock: string | null, fair: boolean, outcome: Outcome | null, };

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

export type Kept = { state: Stored,
/**
 * It was opened to be studied, not played here.
 */
record: boolean,
/**
 * The day of its last move, for a game from before games had dates.
 */
day: string, };

export type LessonName = { id: string, chapter: string, };

export type Links = {
/**
 * The position on the board, to play against the computer.
 */
play: string | null,
/**
 * The position on the board, as a puzzle.
 */
solve: string | null,
/**
 * The game as it was played, wherever the board stands.
 */
game: string,
/**
 * The moves that lead to the board, if they are not the game's.
 */
side_line: string | null,
/**
 * The game for its other player, to go on with.
 */
answer: string | null, };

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

export type NamedMove = { move: Move, text: string, };

export type Order = { lang: string, kind?: PrintKind, options?: PrintOptions,
/**
 * The start to print, where there is no `state`.
 */
board?: Board, state?: Stored, };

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

export type Player = { name: string,
/**
 * A person has none.
 */
face: string | null,
/**
 * The level of a character, in words.
 */
rank: string | null, };

export type Position = string;

export type Possible = { undo: boolean, redo: boolean,
/**
 * It is the user's turn at the position on the board.
 */
play: boolean,
/**
 * It is no fair game under way, so there are hints, overlays and analysis.
 */
help: boolean, hint: boolean, resign: boolean,
/**
 * Once it is decided, the game may be played out for both sides.
 */
finish: boolean,
/**
 * The game can go to the other player as a link.
 */
send: boolean,
/**
 * The other player has yet to learn how the game stands.
 */
owes_link: boolean,
/**
 * The move that the computer owes would come sooner with less time.
 */
hurry: boolean,
/**
 * There is a move to look for, so an assessment has something to say and gives nothing away.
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
rows: Array<Array<Cell>>,
/**
 * The board is of a notebook's size.
 */
small: boolean, turn: Side,
/**
 * The side to move is the one that a diagram with these crosses would give.
 */
usual_turn: boolean,
/**
 * The side that belongs at the bottom.
 */
facing: Side, last: Stroke | null, hint: Stroke | null, trap: Trap | null,
/**
 * The overlay's marks.
 */
marking: Marking | null,
/**
 * The overlay's marks are to be had from the `truth` call.
 */
wants_truth: boolean,
/**
 * The `decided` call may have more to say than the view.
 */
wants_proof: boolean, title: string, players: BySide<Player>, clocks: Clocks | null,
/**
 * One side is played by someone elsewhere, to whom each move is sent as a link.
 */
by_link: boolean, finale: Finale | null,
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
 * Away from the game: the place in it to go back to.
 */
way_back: Array<Move> | null, comment: string | null, can: Possible, };

export type SeatState = { occupant: string, name: string | null, };

export type Side = "white" | "black";

export type Size = string;

export type Source = { "game": { seed: number, board: Board,
/**
 * The codes of White's occupant and of Black's.
 */
players: [string, string],
/**
 * Their names, which may be empty.
 */
names: [string, string], clock: Timing | null, fair: boolean, } } | { "lesson": number } | { "puzzle": { seed: number, grade: number, } } | { "link": string } | { "merger": { saved: Stored, arrived: Stored, } } | { "setup": { size: Size, white: Array<Square>, black: Array<Square>, arrows: Array<Square>, turn: Side | null, } } | Document;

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

export type Stroke = { from: Square, to: Square, arrow: Square | null, };

export type Task = { "lesson": number } | { "puzzle": { grade: number | null, theme: string | null, } } | "retry";

export type Terms = { board: Board,
/**
 * The codes of White's occupant and of Black's.
 */
players: [string, string],
/**
 * Their names, which may be empty.
 */
names: [string, string], clock: Timing | null, fair: boolean, };

export type Timing = { seconds: number, increment: number, };

export type Tone = "played" | "info" | "praise" | "refusal";

export type Trap = { amazons: Squares, walls: Squares, };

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
 * The code of each language, with its name in that language.
 */
languages: Array<[string, string]>, ui: Record<WordKey, string>,
/**
 * The letters on the amazons.
 */
letters: BySide<string>, introduction: Array<string>, rules: Array<string>,
/**
 * Each question with its answer.
 */
disputes: Array<[string, string]>, sizes: string, lessons: Array<LessonName>,
/**
 * The computer's players, the gentlest first.
 */
ladder: Array<Character>, grades: Array<number>,
/**
 * The longest side of a board.
 */
max_side: number,
/**
 * The bytes of the largest record, and what to say of a larger one.
 */
max_record: number, too_large: string, };

export type WordKey =
  | "add-all"
  | "added"
  | "address"
  | "again"
  | "against-computer"
  | "against-here"
  | "against-here-how"
  | "against-link"
  | "against-link-how"
  | "all-grades"
  | "amazons"
  | "analyse"
  | "apply"
  | "beaten"
  | "beaten-fairly"
  | "begin"
  | "best-line"
  | "better"
  | "black"
  | "black-name"
  | "board"
  | "botzone"
  | "cancel"
  | "clear"
  | "clock"
  | "close"
  | "collection"
  | "colour"
  | "copied"
  | "copy"
  | "count"
  | "crashed"
  | "cross"
  | "custom"
  | "damaged-game"
  | "delete"
  | "delete-ask"
  | "diagram"
  | "done"
  | "download"
  | "edit"
  | "edit-how"
  | "empty"
  | "export-all"
  | "exported"
  | "fair"
  | "fair-how"
  | "file"
  | "finish"
  | "flip"
  | "friend-name"
  | "games"
  | "games-local"
  | "goal"
  | "grade"
  | "graph"
  | "had-already"
  | "height"
  | "here"
  | "hint"
  | "import"
  | "import-how"
  | "increment"
  | "keys"
  | "ladder"
  | "language"
  | "learn"
  | "left-out"
  | "lessons"
  | "link-computer"
  | "link-network"
  | "link-paste"
  | "locked"
  | "look"
  | "look-auto"
  | "look-chequered"
  | "look-notebook"
  | "minutes"
  | "more"
  | "move-now"
  | "moves"
  | "my-games"
  | "new"
  | "next"
  | "next-opponent"
  | "no-games"
  | "no-room"
  | "not-copied"
  | "notes"
  | "offline"
  | "offline-once"
  | "open"
  | "opponent"
  | "other-boards"
  | "overlay-reach"
  | "overlay-territory"
  | "overlay-truth"
  | "own-name"
  | "panel"
  | "paper"
  | "paper-size"
  | "picture"
  | "place"
  | "play"
  | "play-here"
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
  | "record"
  | "redo"
  | "refutation"
  | "rematch"
  | "resign"
  | "resign-ask"
  | "retry"
  | "review"
  | "review-short"
  | "reviewing"
  | "rules"
  | "sections"
  | "seed"
  | "send-by"
  | "send-how"
  | "send-link"
  | "send-move"
  | "settings"
  | "share"
  | "share-choose"
  | "share-line"
  | "share-line-how"
  | "share-look"
  | "share-look-how"
  | "share-play"
  | "share-play-how"
  | "share-solve"
  | "share-solve-how"
  | "show"
  | "show-more"
  | "solved"
  | "sound"
  | "sound-off"
  | "sound-on"
  | "stand-in"
  | "stand-in-nobody"
  | "standard"
  | "start"
  | "storage-damaged"
  | "storage-full"
  | "strip"
  | "theme"
  | "theme-auto"
  | "theme-dark"
  | "theme-light"
  | "thinking"
  | "title"
  | "to-game"
  | "try-again"
  | "turn"
  | "turn-usual"
  | "undo"
  | "white"
  | "white-name"
  | "width"
  | "working";
