// Generated from the Rust types. Do not edit: see docs/developing.md.

export type Admission = { knock: number, seat: SeatToGive, };

export type Alternative = { state: State, turn: Side, size_name: string, };

export type Answers = { words: Words, strategy: StrategyPage, opening: StrategyPage, daily: Array<Preview>, standings: Array<Standing>, reaction: string | null, course: Array<Meeting>, open: Scene, play: Scene, decided: string | null, truth: Truth, assess: Assessment, review: ReviewReport, results: Array<OwnResult | null>, progress: Array<BoardProgress>, export: Export, cards: Array<Card | null>, collect: Array<string | null>, read: Contents, blunders: Array<Blunder>, solvable: boolean, provable: boolean, merge: Array<Merged | null>, sheet: Sheet, set: PuzzleSet, };

export type AreaCount = { square: Square, side: Side, text: string,
/**
 * What a screen reader says of it.
 */
label: string, };

export type AssessedLine = {
/**
 * White's chance and lead, in short.
 */
score: string, proven: boolean,
/**
 * The line is proven to lose for the side that begins it.
 */
loses: boolean, moves: Array<NamedMove>, };

export type Assessment = {
/**
 * Who wins.
 */
text: string, proven: boolean,
/**
 * The moves of the best line.
 */
line: Array<NamedMove>,
/**
 * White's.
 */
chance: number,
/**
 * Who leads, and by how much.
 */
lead: string,
/**
 * The best first.
 */
lines: Array<AssessedLine>,
/**
 * Who is likely to get each square.
 */
ownership: Marking, counts: Array<AreaCount>,
/**
 * How much was searched.
 */
effort: string,
/**
 * The depth to ask for next, if it could add anything.
 */
deeper: number | null, };

export type Assignment = { positions: Array<string>, code?: string | null,
/**
 * What each position practises.
 */
ideas?: (string | null)[], is_for_home?: boolean, };

export type Blunder = {
/**
 * The number of moves before it.
 */
ply: number, text: string, };

export type Board = { "custom": { size: Size, four: boolean, } } | { "position": Position } | Preset;

export type BoardProgress = { size: Size, name: string,
/**
 * The level, in words.
 */
estimate: string,
/**
 * There are enough games to tell it.
 */
is_rated: boolean,
/**
 * The games against the computer, the earliest first.
 */
history: Array<RatedGame>,
/**
 * What the reviews add up to, if any has found a mistake.
 */
losses: LossShares | null,
/**
 * The same in words.
 */
findings: Array<string>, };

export type BoardView = { picture: Array<string>, small: boolean, on_paper: boolean,
/**
 * The teacher ended the game, so she may let it go on.
 */
can_resume: boolean, start: Position, moves: Array<Move>, };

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
today: string,
/**
 * A random identity, for any game that the call begins.
 */
new_id: GameId | null, } & ({ "call": "words" } | { "call": "strategy" } | { "call": "opening" } | { "call": "daily" } | { "call": "standings", learners: Array<[Preset, Learner]>, } | { "call": "reaction", state: Stored, } | { "call": "course" } | { "call": "open", source: Source, } | { "call": "play", state: Stored, request: Request, mode?: Mode, seconds?: number, used?: number, } | { "call": "decided", state: Stored, } | { "call": "truth", state: Stored, } | { "call": "assess", state: Stored, lines?: number, depth?: number, } | { "call": "review", state: Stored, judged: Judged | null, } | { "call": "export", state: Stored, own: boolean, } | { "call": "provable", explicable: Explicable, } | { "call": "merge", pairs: Array<Pair>, } | { "call": "cards", states: Array<Stored>, } | { "call": "collect", games: Array<Kept>, } | { "call": "results", states: Array<Stored>, } | { "call": "progress", games: Array<PastGame>, } | { "call": "blunders", start: Position, moves: Array<Move>, ply: number, } | { "call": "solvable", position: Position, } | { "call": "sheet", code: string, change?: Choice, } | { "call": "set", puzzles: Puzzles, } | { "call": "read", document: Document, });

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

export type Cell = { square: Square, content: Content, };

export type ChapterName = { id: string, name: string, preview: Preview, topics: Array<TopicName>,
/**
 * The game that ends it: its board, the ladder that it counts for, and the opponent's code.
 */
board: Preset, ladder: string | null, opponent: string, };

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
 * The label of a button that starts a game against it.
 */
challenge: string,
/**
 * What it says to someone who has beaten it.
 */
concession: string,
/**
 * Its level, in words.
 */
rank: string, };

export type Choice = { count: number, grade: number | null, theme: string | null, board?: Preset, phase?: 'opening' | 'middle' | 'ending', };

export type Choices = {
/**
 * For each amazon that can move and each of its landing squares, the arrow's targets with spaces between.
 */
steps: { [key in Square]: { [key in Square]: string } }, prompt: string, undo: boolean, };

export type ClassSummary = {
/**
 * Its code.
 */
code: Code,
/**
 * The day on which its current contest began.
 */
date: string,
/**
 * How many members it has.
 */
pupils: number,
/**
 * The names of the first few.
 */
names: Array<string>, };

export type ClassView = { code: Code, is_open: boolean,
/**
 * For a device that waits to be let in: the number that it is to show.
 */
waiting: number | null, pupil: PupilView | null, teacher: TeacherView | null, revision: number, };

export type ClockTerms = {
/**
 * The time at the start.
 */
seconds: number,
/**
 * The time added after each move.
 */
increment: number, };

export type ClockView = { white: number, black: number, running: Side | null,
/**
 * The time at the start.
 */
seconds: number,
/**
 * The time added after each move.
 */
increment: number, };

export type Clocks = {
/**
 * The milliseconds that each side had when this turn began.
 */
left: BySide<number>,
/**
 * The side that the time of this turn is charged to.
 */
mover: Side | null, running: boolean, };

export type Code = string;

export type Content = "white" | "black" | "arrow" | "empty";

export type Contents = { games: Array<Found>, notes: Array<string>, };

export type CursorState = {
/**
 * The way from the start to the position on the board.
 */
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, opponent: Side | null, attempt: Move | null, mistake: Mistake | null, slides?: unknown[], slide?: number, jottings?: Jottings, };

export type Digest = { habits: unknown,
/**
 * The positions before the player's worst moves.
 */
mistakes: Array<Position>,
/**
 * A digest that release 0.1.0 has stored has none.
 */
errors?: Errors, };

export type Document = { "text": string } | { "file": string };

export type EarlierContest = { system: System, date: string, };

export type Ending = "no-move" | "resignation" | "time" | "forfeit" | "unstated" | "agreement";

export type Entry = {
/**
 * The move is a move of the main line, not of a side line.
 */
main: boolean,
/**
 * There is a comment on it.
 */
commented: boolean,
/**
 * The other moves that were tried in its place.
 */
others: Array<NamedMove>,
/**
 * On a small board, a miniature of the position after it.
 */
board: Array<string> | null, move: Move, text: string, };

export type Errors = { size: Size, ideas: string[], };

export type Example = { picture: Array<string>, question: string, answer: string, };

export type Explanation = {
/**
 * How many slides it has.
 */
slides: number,
/**
 * The one on the board. Without any, the board is in the proof.
 */
slide: number | null,
/**
 * The way from the start to each defence, the user's own last.
 */
defences: Array<Array<Move>>,
/**
 * The board shows a plain end.
 */
ended: boolean,
/**
 * There is a move to make on it still.
 */
goes_on: boolean, };

export type Explicable = { position: Position, played: Move, };

export type Export = {
/**
 * The game with its study.
 */
sgf: string, fen: Position, diagram: string, links: Links, };

export type Figure = { rows: Array<Array<Cell>>, moves: Array<Stroke>, marking: Marking | null, framed: Squares, heading: string, text: string, caption: string, };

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
moves: Array<Move>, half: Half | null, hints: number, task: Task | null, task_done: boolean, opponent: Side | null, attempt: Move | null, mistake: Mistake | null, slides?: unknown[], slide?: number, jottings?: Jottings, };

export type FoldedEnding = {
/**
 * The index of its first move.
 */
first: number, text: string, };

export type Found = { state: State, title: string, record: boolean,
/**
 * The same game on each start that its text leaves open, this one among them.
 */
alternatives: Array<Alternative>, };

export type GameId = string;

export type GameName = { name: string, preview: Preview, guesses: number, };

export type GameState = {
/**
 * A game that was stored without one gets it from its other facts.
 */
id?: GameId, start: Position, moves: Array<Move>, seats: BySide<SeatState>,
/**
 * As text, since a number in JavaScript cannot hold 64 bits.
 */
seed: string, date: string | null, clock: string | null,
/**
 * For each move, the milliseconds that its player had left. It is left out where none is known.
 */
times?: Array<number | null>, fair: boolean, hosted: boolean, outcome: Outcome | null, };

export type GameView = { code: Code, id: GameId, start: Position,
/**
 * After the moves.
 */
position: Position, moves: Array<Move>,
/**
 * While the game is under way.
 */
to_move: Side | null,
/**
 * The nickname, once the seat is taken.
 */
white: string | null, black: string | null, winner: Side | null, reason: Ending | null, clock: ClockView | null,
/**
 * For each move, the seconds that its player had left after it, if that is known.
 */
times: Array<number | null>,
/**
 * The side of the token that was sent.
 */
you: Side | null, offer: Offer | null,
/**
 * Neither side can get to a square of the other's, so a finish may be offered.
 */
walled_off: boolean, takebacks: number,
/**
 * The rematch.
 */
next: Code | null,
/**
 * A teacher has paired its players.
 */
in_class: boolean,
/**
 * One of them has no device.
 */
on_paper: boolean, date: string, revision: number, };

export type Half = {
/**
 * The chosen amazon.
 */
from: Square,
/**
 * Where it has landed, once it is aiming.
 */
to: Square | null, };

export type Hosted = { id: GameId, start: Position, moves: Array<Move>, names: [string, string], clock: HostedClocks | null,
/**
 * For each move, the seconds that its player had left.
 */
times: Array<number | null>, outcome: Outcome | null,
/**
 * Whoever only watches has no side.
 */
you: Side | null, date: string, };

export type HostedClocks = { white: number, black: number,
/**
 * The time at the start.
 */
seconds: number,
/**
 * The time added after each move.
 */
increment: number, };

export type Instruction = { "do": "admit", admissions: Array<Admission>, } | { "do": "turn-away", knocks: Array<number>, } | { "do": "add", name: string, } | { "do": "rename", pupil: number, name: string, } | { "do": "remove", pupils: Array<number>, } | { "do": "release", pupil: number, } | { "do": "away", pupil: number, away: boolean, } | { "do": "door", open: boolean, } | { "do": "begin", system: System, position: string, clock: ClockTerms | null,
/**
 * Each pair plays twice, once with each colour.
 */
is_double: boolean, } | { "do": "round" } | { "do": "pair", pupils: [number, number], } | { "do": "result", game: Code, winner: Side | null, } | { "do": "resume", game: Code, } | { "do": "assign" } & Assignment | { "do": "mark", task: number, pupil: number, marks: Marks, } | { "do": "grade", task: number, pupil: number, marks: Marks, } | { "do": "attend", pupil: number, day: string, came: boolean, } | { "do": "withdraw", task: number, };

export type Jottings = {
/**
 * The squares that are marked, or the one that was rightly pointed at.
 */
marked: Squares,
/**
 * The index of the right choice, once it is made.
 */
choice: number | null,
/**
 * Whether a wrong answer has been given.
 */
has_erred: boolean,
/**
 * Whether the answer is not the user's own.
 */
is_given_away: boolean, };

export type Judged = { start: Position, moves: unknown[],
/**
 * How many of them, from the last, have been gone through again.
 */
reconsidered: number, };

export type Kept = { state: Stored,
/**
 * The game was opened to be studied, not played here.
 */
record: boolean,
/**
 * The day of its last move, for a game from before games had dates.
 */
day: string, };

export type KeptAttempt = { position: string, grade: number, theme: string | null, solved: boolean, };

export type Key = { code: Code, token: Token, };

export type KnockView = { id: number, number: number, name: string,
/**
 * The pupil whose name it looks like.
 */
pupil: number | null, was_removed: boolean,
/**
 * Another device waits under that name too.
 */
has_rival: boolean,
/**
 * Unless it can mean just that pupil, or nobody: the names of all whom it may mean.
 */
may_mean: Array<string>, };

export type Learner = {
/**
 * The grade that was reached before any of the attempts.
 */
first_grade: number,
/**
 * The earliest first.
 */
attempts: Array<KeptAttempt>,
/**
 * The idea behind each error of the latest reviewed games.
 */
errors: Array<string>, };

export type LessonName = { key: number, id: string,
/**
 * The lesson is one of the whole games that the page "How to win" is for.
 */
leads_to_strategy: boolean, };

export type LibraryChanges = {
/**
 * The revision that it had then.
 */
since: number,
/**
 * The JSON of each record, or `null` for one that is deleted.
 */
records: { [key in string]: string | null }, };

export type LibraryNews = {
/**
 * Otherwise the browser is behind. It must take in `records`, and try again.
 */
is_stored: boolean,
/**
 * One below the browser's own means that the folder has been put back to an earlier state.
 */
revision: number, records: { [key in string]: string | null }, };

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
 * The game as it was played, or the first line of a position that was set up, wherever the board stands.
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

export type LossShares = { early: [number, number], late: [number, number], };

export type Mark = {
/**
 * Its class in the page's styles.
 */
name: string, squares: Squares,
/**
 * What a screen reader says of it.
 */
label: string, };

export type Marking = { marks: Array<Mark>, counts: Array<AreaCount>, legend: string, };

export type Marks = { solved: number,
/**
 * A bit for each position that has had a wrong answer, whether or not a right one followed.
 */
missed: number, };

export type Meeting = { topic: string, aim: string, needs: [string, string], stages: Array<Stage>,
/**
 * The keys of the lessons that it shows.
 */
shown: Array<number>, classwork: PuzzleSet, homework: PuzzleSet, };

export type Member = { id: number, name: string, away: boolean, has_device: boolean, is_playing: boolean,
/**
 * Whether the pupil could be given a game now, by the teacher's own choice.
 */
is_free: boolean, };

export type Merged = { state: State, title: string,
/**
 * The other copy has brought a move, a comment or an ending.
 */
has_grown: boolean,
/**
 * The other copy is another game after all, and is to be kept under this identity.
 */
other_id: GameId | null, };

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

export type Miss = "loses" | "weaker" | "no-trap" | "no-room" | "no-wall" | "gap-open" | "crowded" | "cramped" | "not-shut-in";

export type Mistake = {
/**
 * What is wrong with it.
 */
miss: Miss,
/**
 * The half of the move that is to blame, if that is known.
 */
fault: string | null,
/**
 * What its punishment shows, if any idea fits.
 */
point?: unknown,
/**
 * The wrong move, and its punishment.
 */
line: Array<Move>,
/**
 * How many of those are on the board: at least one.
 */
shown: number, };

export type Mode = "play" | "explore";

export type Moment = { index: number, text: string, };

export type Move = string;

export type NamedMove = { move: Move, text: string, };

export type NewGame = { position: string, side: Side, name: string, clock: ClockTerms | null, };

export type Offer = { kind: OfferKind, by: Side,
/**
 * Who would win, if the game were finished.
 */
winner: Side | null, };

export type OfferKind = "takeback" | "finish" | "rematch";

export type Order = { lang: string, kind?: PrintKind,
/**
 * A PNG of the PDF's first pages will do.
 */
preview?: boolean, options?: PrintOptions,
/**
 * The start to print, where there is no `state`.
 */
board?: Board, state?: Stored,
/**
 * In place of a file: what to tell of these names, if they cannot be printed as they are. It is text, or empty.
 */
check_names?: Array<string>, };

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

export type Owed = "move" | "verdict" | "punishment";

export type OwnResult = { size: Size,
/**
 * The opponent's, if that was the computer and the game had a usual start.
 */
level: number | null, won: boolean, };

export type Pair = { state: Stored, other: Stored | null,
/**
 * The other copy is known to be the later one.
 */
is_later: boolean, };

export type Past = {
/**
 * The latest results of this contest, before its last round. The latest comes first.
 */
tables: Array<TableView>, contests: Array<EarlierContest>, };

export type PastGame = { result: OwnResult, day: string, habits: unknown, };

export type Place = { name: string, place: number, pupil: number, points: number, games: number,
/**
 * Either may end in a half.
 */
buchholz: number, sonneborn_berger: number, };

export type PlayedTable = { table: number,
/**
 * Nothing, if it cannot be read.
 */
game: GameView | null, };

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
 * The board shows that it is the user's turn at the position on the board.
 */
play: boolean,
/**
 * No fair game is under way, so there are hints, overlays and analysis.
 */
help: boolean, hint: boolean,
/**
 * A projector may give the answer away.
 */
answer: boolean, resign: boolean,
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
assess: boolean,
/**
 * The position on the board can be commented on.
 */
comment: boolean,
/**
 * The cursor is on a side line, which can be deleted.
 */
delete: boolean,
/**
 * That is not the first side line.
 */
promote: boolean, };

export type Preset = "paper" | "standard" | "botzone";

export type Preview = { position: Position, picture: Array<string>, small: boolean, size_name: string, };

export type PrintKind = "rules" | "strategy" | "board" | "boards" | "sheet" | "puzzles" | "key" | "game" | "kit" | "course" | "tournament";

export type PrintOptions = {
/**
 * Letter rather than A4.
 */
letter: boolean,
/**
 * The puzzles of a worksheet, a key or a kit.
 */
puzzles?: Puzzles,
/**
 * Only what the children may see: no keys, and no plans.
 */
no_answers: boolean,
/**
 * Of the course, only the meeting with this number.
 */
meeting?: number,
/**
 * Where the browser app is hosted, for QR codes.
 */
address?: string,
/**
 * Add the review's notes to a game.
 */
notes: boolean,
/**
 * A tournament's players, as they were typed.
 */
names: string,
/**
 * Its rounds, if it is to stop before all have met.
 */
rounds?: number, };

export type PupilView = { id: number, name: string,
/**
 * The pupil's game that is not finished.
 */
playing: Code | null,
/**
 * The number of its desk.
 */
desk: number | null,
/**
 * This is the second game of the same pair in this round.
 */
is_return_game: boolean,
/**
 * The number of the table of their latest game that is finished, or 0.
 */
last_table: number,
/**
 * A count that grows when an earlier one has changed.
 */
corrections: number,
/**
 * The teacher has marked them absent, so they are not paired.
 */
away: boolean, has_bye: boolean,
/**
 * The tournament has no round left to pair.
 */
is_complete: boolean, system: System,
/**
 * There are none during a game.
 */
standings: Array<Place>, tasks: Array<TaskView>, };

export type PuzzleBoard = { code: Preset, size: Size, name: string,
/**
 * The phases that the board has puzzles of. The ending is last.
 */
phases: Array<PuzzlePhase>, };

export type PuzzlePhase = { code: 'opening' | 'middle' | 'ending', themes: Array<ThemeName>, };

export type PuzzleSet = { positions: Array<Position>,
/**
 * For a sheet of the course, the key of the problem at each. Otherwise they are puzzles.
 */
problems?: Array<number>,
/**
 * What each puzzle practises, where that is known.
 */
ideas?: (string | null)[],
/**
 * The code of the printed sheet with the same puzzles, or the name of a sheet of the course.
 */
code: string | null,
/**
 * What follows the `#` of an address that opens them.
 */
link: string, };

export type Puzzles = { "code": string } | { "own": Array<Position> };

export type RatedGame = { day: string,
/**
 * The opponent's place on the ladder, from 1.
 */
opponent: number, won: boolean, level: number, low: number, high: number, };

export type RegisterLine<Misses> = { pupil: number, name: string,
/**
 * For each day.
 */
came: Array<boolean>,
/**
 * For each task, unless the child has not tried it.
 */
solved: Array<number | null>, misses: Misses, };

export type RegisterView = { days: string[],
/**
 * Each task's title, with the number of its problems.
 */
tasks: Array<string>, lines: Array<RegisterLine<string>>, };

export type Request = { "do": "look" } | { "do": "type", text: string, } | { "do": "tap", square: Square, } | { "do": "check" } | { "do": "choose", index: number, } | { "do": "cancel" } | { "do": "undo" } | { "do": "redo" } | { "do": "go", moves: Array<Move>, } | { "do": "retry", number: number, } | { "do": "retry-worst" } | { "do": "comment", text: string, replaces?: string, } | { "do": "promote" } | { "do": "delete" } | { "do": "resign" } | { "do": "hint" } | { "do": "answer" } | { "do": "slide", index: number, } | { "do": "explain" } | { "do": "reply" } | { "do": "finish" };

export type ReviewReport = { moves: Array<ReviewedMove>, done: boolean,
/**
 * Once it is done: what decided the game.
 */
summary: Array<string>,
/**
 * Once it is done: the index of the user's own move that is most worth trying again.
 */
worst: number | null,
/**
 * Once it is done: the moves that matter most.
 */
moments: Array<Moment>,
/**
 * Once it is done: the last moves, if they were a formality.
 */
ending: FoldedEnding | null,
/**
 * Once it is done: how each side has played.
 */
sides: BySide<SideSummary> | null,
/**
 * Once it is done.
 */
digest: Digest | null, judged: Judged, };

export type ReviewedMove = { heading: string, verdict: string, bad: boolean, criticism: Array<string>,
/**
 * The squares that it points at.
 */
pointed: Squares, better: Move | null, refutation: Array<Move>,
/**
 * White's, after the move.
 */
chance: number, proven: boolean,
/**
 * White's, in moves.
 */
lead: number | null,
/**
 * What it has cost in chance and in moves.
 */
cost: string | null,
/**
 * The move threw later moves away in a walled-off area.
 */
wasteful: boolean, };

export type RoomView = { "room": "game" } & GameView | { "room": "class" } & ClassView;

export type Scene = {
/**
 * To store, and to hand back with the next call.
 */
state: State, view: View,
/**
 * The squares from the top row down, without the half-made move.
 */
rows: Array<Array<Cell>>,
/**
 * There are none while a tap may mean more than a part of a move.
 */
choices: Choices | null,
/**
 * The ladder that a win in this game counts for.
 */
ladder: string | null,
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
facing: Side, last: Stroke | null,
/**
 * The moves that a slide shows, or else the last.
 */
trail: Array<Stroke>, hint: Stroke | null,
/**
 * The squares that a lesson names.
 */
aims: Squares, trap: Trap | null,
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
 * In a review: the milliseconds that the clocks showed at the position on the board, where that is known.
 */
past_times: BySide<number | null> | null,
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
way_back: Array<Move> | null, comment: string | null,
/**
 * The move that "Why?" would explain.
 */
explicable: Explicable | null, explanation: Explanation | null,
/**
 * The homework that a link has just brought. The board has its first puzzle.
 */
set: PuzzleSet | null, can: Possible, };

export type SeatState = { occupant: string, name: string | null, };

export type SeatToGive = { "of": number } | { "new": string };

export type Sheet = { code: string, choice: Choice, };

export type Side = "white" | "black";

export type SideSummary = {
/**
 * In percent, if any of its moves mattered.
 */
accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number, ideas: Array<string>, };

export type Size = string;

export type Source = { "game": { seed: number, board: Board,
/**
 * The codes of White's occupant and of Black's.
 */
players: [string, string],
/**
 * Their names, which may be empty.
 */
names: [string, string], clock: ClockTerms | null, fair: boolean, } } | { "lesson": number } | { "puzzle": Wish } | { "guess": { game: number, moves: number, found: number, } } | { "exercise": Position } | { "mistake": Position } | { "why": Explicable } | { "link": string } | { "task": Position } | { "hosted": Hosted } | { "merger": { saved: Stored, arrived: Stored, } } | { "setup": { size: Size, white: Array<Square>, black: Array<Square>, arrows: Array<Square>, turn: Side | null, } } | Document;

export type Square = string;

export type Squares = Array<string>;

export type Stage = { title: string, lines: ["do" | "ask" | "answer", string][], examples: Array<Example>, };

export type Standing = { board: Preset,
/**
 * There is one once a puzzle was tried.
 */
rating: number | null, weakest: Weakness | null, };

export type State = { version: number,
/**
 * The game, which only playing changes.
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

export type StrategyPage = { introduction: string, rules: Array<Figure>,
/**
 * Each a heading with its paragraphs.
 */
advice: Array<[string, Array<string>]>, game_title: string, game: Array<Figure>, limits: string, };

export type Stroke = { from: Square, to: Square, arrow: Square | null, };

export type System = "free" | "round-robin" | "swiss";

export type TableView = { game: Code, round: number, number: number, white: string, black: string, winner: Side | null,
/**
 * Tables of the past have none.
 */
board: BoardView | null, };

export type Task = { "lesson": number } | { "puzzle": { grade: number | null, theme: string | null,
/**
 * Someone has set it, so it has no hints.
 */
set: boolean,
/**
 * No win is proven, so one move that the engine thinks good solves it.
 */
estimated: boolean, } } | "retry" | { "why": { winner: Side,
/**
 * Nothing is proven, so there are only the slides.
 */
estimated: boolean, } } | { "guess": { game: number, found: number, } };

export type TaskDetail = {
/**
 * In the order in which they were set.
 */
positions: Array<Position>,
/**
 * For a sheet of the course, the key of the problem at each.
 */
problems: Array<number> | null,
/**
 * A pupil sees only their own.
 */
marks: Array<[number, Marks]>, };

export type TaskView = {
/**
 * A pupil sees their own marks. The teacher sees everyone's, but only for the latest tasks.
 */
marks: Array<[number, Marks]> | null, id: number,
/**
 * The number of its positions.
 */
count: number,
/**
 * The code of the printed sheet with the same puzzles, or the name of a sheet of the course.
 */
code: string | null,
/**
 * Its marks may also come from the child's own device unchecked, since that may have been out of reach.
 */
is_for_home: boolean, };

export type TeacherView = { pupils: Array<Member>, knocks: Array<KnockView>, system: System,
/**
 * The board, as `5×5`.
 */
board: string, clock: ClockTerms | null, rounds: number, is_double: boolean, is_complete: boolean,
/**
 * The tables of the latest round, and any that are not finished.
 */
tables: Array<TableView>, byes: Array<string>, standings: Array<Place>,
/**
 * How many contests came before this one.
 */
earlier: number, tasks: Array<TaskView>, };

export type Terms = { board: Board,
/**
 * The codes of White's occupant and of Black's.
 */
players: [string, string],
/**
 * Their names, which may be empty.
 */
names: [string, string], clock: ClockTerms | null, fair: boolean, };

export type ThemeName = { code: string, name: string, grades: Array<number>, };

export type Token = string;

export type Tone = "played" | "info" | "praise" | "setback" | "refusal";

export type TopicName = { name: string, lessons: Array<LessonName>, };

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

export type View = { position: Position,
/**
 * How many moves led to it.
 */
ply: number, half: Half | null, targets: Squares, status: string, messages: Array<Message>,
/**
 * Who has won at the position on the board.
 */
winner: Side | null, owed: Owed | null, decided: string | null, task: WordedTask | null, };

export type Weakness = { name: string, theme: string, phase: 'opening' | 'middle' | 'ending', };

export type Wish = { seed: number, grade: number | null, theme: string | null, phase: 'opening' | 'middle' | 'ending', board: Preset | null, learner: Learner, };

export type WordedTask = { title: string | null, text: string, done: boolean,
/**
 * A wrong answer is on the board.
 */
missed: boolean,
/**
 * The answers to choose from.
 */
choices: Array<string>,
/**
 * Squares are to be marked, and then checked.
 */
marks: boolean, };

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
letters: BySide<string>,
/**
 * The prompts of a move under way, and the labels of squares. Each has `{square}` in it.
 */
choose_landing: string, choose_arrow: string, cell_labels: { [key in string]: [string, string] }, introduction: Array<string>, rules: Array<string>,
/**
 * Each question with its answer.
 */
disputes: Array<[string, string]>, sizes: string, chapters: Array<ChapterName>, model_games: Array<GameName>,
/**
 * The computer's players, the gentlest first.
 */
ladder: Array<Character>, grades: Array<number>, puzzle_boards: Array<PuzzleBoard>,
/**
 * The most lines of an assessment.
 */
max_lines: number,
/**
 * The most puzzles in a link or for a class.
 */
max_set: number,
/**
 * The longest side of a board.
 */
max_side: number,
/**
 * The bytes of the largest record, and what to say of a larger one.
 */
max_record: number, too_large: string, };

export type WordKey =
  | "accuracy"
  | "adapter-hotspot"
  | "adapter-virtual"
  | "adapter-wired"
  | "adapter-wireless"
  | "add-all"
  | "add-amazon"
  | "add-pupil"
  | "add-puzzle"
  | "added"
  | "address"
  | "address-fails"
  | "admit"
  | "admit-as-listed"
  | "admit-back"
  | "admit-namesake"
  | "admit-new"
  | "admit-renamed"
  | "admit-to-seat"
  | "again"
  | "against-computer"
  | "against-here"
  | "against-here-how"
  | "against-levels"
  | "against-link"
  | "against-link-how"
  | "against-online"
  | "against-online-how"
  | "agree"
  | "all-grades"
  | "all-tasks"
  | "all-tasks-short"
  | "all-themes"
  | "amazons"
  | "analyse"
  | "analyse-puzzle"
  | "another-defence"
  | "another-try"
  | "answer"
  | "apply"
  | "ask-takeback"
  | "at-home"
  | "away"
  | "away-but-online"
  | "backup"
  | "backup-damaged"
  | "backup-newer"
  | "backup-offer"
  | "beaten"
  | "beaten-fairly"
  | "begin"
  | "better"
  | "better-was"
  | "black"
  | "black-name"
  | "blank-kind"
  | "blunders"
  | "board"
  | "botzone"
  | "by-arrows"
  | "by-rating"
  | "by-steps"
  | "bye"
  | "call-off"
  | "call-off-ask"
  | "calls-off"
  | "came-back"
  | "cancel"
  | "check"
  | "check-notebook"
  | "class"
  | "clear"
  | "clock"
  | "close"
  | "close-door"
  | "code"
  | "code-length"
  | "collection"
  | "colour"
  | "column-berger"
  | "column-buchholz"
  | "column-games"
  | "column-name"
  | "column-place"
  | "column-points"
  | "comment"
  | "comment-save"
  | "connecting"
  | "continue"
  | "copied"
  | "copy"
  | "copy-link"
  | "count"
  | "crashed"
  | "cross"
  | "custom"
  | "daily"
  | "damaged-game"
  | "decline"
  | "deepening"
  | "defence"
  | "defences"
  | "delete"
  | "delete-ask"
  | "delete-class"
  | "delete-class-ask"
  | "delete-line"
  | "delete-line-ask"
  | "diagram"
  | "diplomas"
  | "done"
  | "done-count"
  | "door-closed"
  | "door-closed-how"
  | "download"
  | "download-key"
  | "due-again"
  | "earlier-contests"
  | "earlier-rounds"
  | "early"
  | "edit"
  | "empty"
  | "end-game"
  | "end-game-ask"
  | "engine"
  | "engine-lines"
  | "engine-on"
  | "enter"
  | "enter-marks"
  | "enter-marks-how"
  | "erase"
  | "example"
  | "export-all"
  | "exported"
  | "extended"
  | "fair"
  | "fair-how"
  | "file"
  | "finish"
  | "flip"
  | "fold"
  | "for-children"
  | "found"
  | "friend-game"
  | "friend-game-how"
  | "friend-name"
  | "game-number"
  | "game-went"
  | "games"
  | "games-not-in-file"
  | "goal"
  | "grade"
  | "graph"
  | "graph-lead"
  | "habits"
  | "had-already"
  | "have-code"
  | "height"
  | "here"
  | "hint"
  | "homework"
  | "homework-link"
  | "homework-link-how"
  | "homework-link-local"
  | "homework-set"
  | "ideas-behind"
  | "import"
  | "import-how"
  | "in-class"
  | "inaccuracies"
  | "increment"
  | "install-offer"
  | "invite"
  | "invite-how"
  | "invites-you"
  | "is-away"
  | "join"
  | "join-as-another"
  | "join-class"
  | "keys"
  | "knock-back"
  | "knock-new"
  | "knock-online"
  | "knock-removed"
  | "knock-rival"
  | "knock-similar"
  | "knocks"
  | "know-rules"
  | "ladder"
  | "language"
  | "late"
  | "learn"
  | "leave"
  | "leave-projector"
  | "leave-why"
  | "left-out"
  | "lessons"
  | "level"
  | "level-graph"
  | "link-computer"
  | "link-network"
  | "link-nowhere"
  | "link-paste"
  | "locked"
  | "look"
  | "look-auto"
  | "look-chequered"
  | "look-notebook"
  | "mark-away"
  | "mark-first"
  | "mark-here"
  | "mark-later"
  | "mark-missed"
  | "mark-untried"
  | "marks-done"
  | "meeting"
  | "meetings"
  | "mend"
  | "minutes"
  | "minutes-short"
  | "mistakes"
  | "model-games"
  | "model-games-how"
  | "moments"
  | "more"
  | "move-now"
  | "moves"
  | "my-class"
  | "my-games"
  | "my-rooms"
  | "name"
  | "names"
  | "new"
  | "new-contest"
  | "new-contest-title"
  | "new-table"
  | "new-task"
  | "next"
  | "next-opponent"
  | "next-round"
  | "no-classes"
  | "no-device"
  | "no-games"
  | "no-network"
  | "no-own"
  | "no-pupils"
  | "no-results"
  | "no-room"
  | "no-server"
  | "no-server-in-file"
  | "no-win"
  | "not-copied"
  | "not-now"
  | "not-online"
  | "notebook-example"
  | "notebook-how"
  | "notes"
  | "number-sign"
  | "offer-finish"
  | "offer-lapsed"
  | "offer-waits"
  | "offered-finish-lose"
  | "offered-finish-win"
  | "offered-rematch"
  | "offered-takeback"
  | "offline"
  | "offline-once"
  | "offline-pupils"
  | "offline-timed"
  | "on-paper"
  | "online"
  | "open"
  | "open-class"
  | "open-door"
  | "opening-advice"
  | "opponent"
  | "other-boards"
  | "other-device"
  | "other-puzzles"
  | "overlay-reach"
  | "overlay-territory"
  | "overlay-truth"
  | "own-mistakes"
  | "own-name"
  | "owner-link-old"
  | "pair-all"
  | "pair-two"
  | "panel"
  | "paper"
  | "paper-size"
  | "pass"
  | "pass-how"
  | "paste-homework"
  | "paste-homework-how"
  | "pen"
  | "phase"
  | "phase-ending"
  | "phase-middle"
  | "phase-opening"
  | "phones-network"
  | "picture"
  | "place"
  | "plan"
  | "play"
  | "play-by-link"
  | "play-here"
  | "play-on"
  | "play-on-paper"
  | "practise"
  | "preview"
  | "print"
  | "print-blank"
  | "print-board"
  | "print-boards"
  | "print-course"
  | "print-game"
  | "print-key"
  | "print-kit"
  | "print-puzzles"
  | "print-rules"
  | "print-sheet"
  | "print-standings"
  | "print-strategy"
  | "print-tournament"
  | "print-what"
  | "private-how"
  | "progress"
  | "progress-none"
  | "project-board"
  | "project-lessons"
  | "projector"
  | "promote"
  | "proof-how"
  | "proving"
  | "pupils"
  | "puzzle"
  | "puzzle-board"
  | "puzzle-rating"
  | "puzzle-theme"
  | "puzzles"
  | "puzzles-from"
  | "puzzles-ours"
  | "puzzles-own"
  | "qr"
  | "record"
  | "redo"
  | "refutation"
  | "register"
  | "register-came"
  | "register-how"
  | "register-misses"
  | "register-solved"
  | "rekey"
  | "rekey-how"
  | "release"
  | "release-ask"
  | "rematch"
  | "remove"
  | "remove-amazon"
  | "remove-ask"
  | "remove-several"
  | "rename"
  | "resign"
  | "resign-ask"
  | "restored"
  | "result"
  | "resume"
  | "retry"
  | "return-game"
  | "review"
  | "review-more"
  | "review-short"
  | "review-stop"
  | "reviewing"
  | "round"
  | "round-waits"
  | "rounds"
  | "rules"
  | "said"
  | "same-name"
  | "save-csv"
  | "save-games"
  | "seconds-short"
  | "sections"
  | "send"
  | "send-again"
  | "send-by"
  | "send-how"
  | "send-link"
  | "send-move"
  | "send-position"
  | "send-puzzles"
  | "send-result"
  | "send-result-how"
  | "send-to-class"
  | "sending"
  | "sent"
  | "sent-already"
  | "set-homework"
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
  | "sheet-code"
  | "show"
  | "show-code"
  | "show-more"
  | "show-move"
  | "show-proof"
  | "skip"
  | "solve-puzzles"
  | "solved"
  | "sound"
  | "sound-off"
  | "sound-on"
  | "stand-in"
  | "stand-in-nobody"
  | "standard"
  | "standings"
  | "start"
  | "start-with-lan"
  | "storage-damaged"
  | "storage-full"
  | "strategy"
  | "strategy-short"
  | "strip"
  | "system"
  | "system-free"
  | "system-free-how"
  | "system-round-robin"
  | "system-round-robin-how"
  | "system-swiss"
  | "system-swiss-how"
  | "table"
  | "talk"
  | "talk-off"
  | "talk-on"
  | "task"
  | "tasks"
  | "teacher"
  | "teacher-link"
  | "teacher-link-how"
  | "test"
  | "theme"
  | "theme-auto"
  | "theme-dark"
  | "theme-light"
  | "thinking"
  | "tie-breaks-round-robin"
  | "tie-breaks-swiss"
  | "title"
  | "to-class"
  | "to-first"
  | "to-game"
  | "to-guess"
  | "to-idea"
  | "to-path"
  | "to-register"
  | "to-rematch"
  | "together"
  | "tournament-over"
  | "try-again"
  | "turn"
  | "turn-all-away"
  | "turn-away"
  | "turn-usual"
  | "turned-away"
  | "two-games"
  | "understood"
  | "undo"
  | "unfold"
  | "unreached"
  | "unread-result"
  | "unseated"
  | "wait-teacher"
  | "wait-to-enter"
  | "waiting-friend"
  | "watch-link"
  | "watching"
  | "weakest"
  | "which-class"
  | "white"
  | "white-name"
  | "who-solved"
  | "whose-result"
  | "whose-seat"
  | "why"
  | "width"
  | "withdraw"
  | "withdraw-invitation"
  | "withdraw-task"
  | "withdraw-task-ask"
  | "won-by"
  | "working"
  | "you-are-away"
  | "your-bye"
  | "your-number"
  | "your-place";
