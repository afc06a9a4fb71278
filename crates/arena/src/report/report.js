// Draws a tournament's report. The address says which page: #bot=2, #bot=2&against=5, #game=17, or the standings.

/** @typedef {"white" | "black" | "arrow"} Piece */
/**
 * @typedef {object} Game
 * @property {number} number
 * @property {string} white
 * @property {string} black
 * @property {string} winner
 * @property {string} ending
 * @property {string | null} stderr It is `null` unless the game was forfeited.
 * @property {{ width: number, height: number, turn: string } & Record<Piece, string[]>} start
 * @property {string[]} moves
 * @property {(number | null)[]} times
 * @property {(number | null)[]} scores
 * @property {Sketch | null} sketch
 * @property {string | null} error The kind of error that lost it.
 * @property {string} sgf
 */
/**
 * @typedef {object} Sketch
 * @property {number[]} chances White's, in percent: at the start, and after each move.
 * @property {string} [margin] A forfeited game has none.
 * @property {{ index: number, better: string, text: string, advice: string | null } | null} [deciding]
 */
/** @typedef {{ name: string, against: (number | null)[] }} Row */
/** @typedef {Node | string | false} Child */

const embedded = (/** @type {string} */ id) => JSON.parse(document.getElementById(id)?.textContent ?? "");
/** @type {{ words: Record<string, string>, notes: string[], cells: string[][], rows: Row[] }} */
const { words, notes, cells, rows } = embedded("data");
/** @type {Game[]} */
const games = embedded("games");
const PERCENT = 100;
const NAME_COLUMN = 1;
const LINKED_GAMES = 10;
const COLUMN_LETTERS = "abcdefghijk";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}

/**
 * @param {string} className
 * @param {Child[]} headings
 * @param {Child[][]} body
 */
function table(className, headings, body) {
  const head = make("tr", {}, ...headings.map((heading) => make(heading ? "th" : "td", {}, heading)));
  const lines = body.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  const whole = make("table", { className }, make("thead", {}, head), make("tbody", {}, ...lines));
  return make("div", { className: "scroll", tabIndex: 0 }, whole);
}

/** @param {string} name */
function botLink(name) {
  return make("a", { href: `#bot=${rows.findIndex((row) => row.name === name) + 1}` }, make("bdi", {}, name));
}

/** @param {Game} game */
function gameLink({ number }) {
  return make("a", { href: `#game=${number}` }, `${words.game} ${number}`);
}

/**
 * A contestant's lost games by the kind of error that lost them, the commonest first.
 * @param {string} name
 */
function errorsOf(name) {
  /** @type {Map<string, Game[]>} */
  const kinds = new Map();
  for (const game of games) {
    if (!game.error || game.winner === name || (game.white !== name && game.black !== name)) continue;
    if (!kinds.get(game.error)?.push(game)) kinds.set(game.error, [game]);
  }
  return [...kinds].sort(([, a], [, b]) => b.length - a.length);
}

function standingsPage() {
  const [headings, ...lines] = cells;
  const standings = lines.map((line, index) => [
    ...line.map((cell, column) => (column === NAME_COLUMN ? botLink(rows[index].name) : cell)),
    errorsOf(rows[index].name)[0]?.[0] ?? "",
  ]);
  const crosstable = rows.map(({ name, against }, index) => [
    String(index + 1),
    botLink(name),
    ...against.map((_, other) => winsLink(index, other)),
  ]);
  return [
    make("h1", {}, words.title),
    ...notes.map((note) => make("p", {}, note)),
    make("h2", {}, words.standings),
    table("standings", [...headings, words.usualError], standings),
    make("p", { className: "note" }, words.standingsHow),
    make("h2", {}, words.crosstable),
    make("p", { className: "note" }, words.crosstableHow),
    table("crosstable", ["", "", ...rows.map((_, index) => String(index + 1))], crosstable),
  ];
}

/**
 * @param {number} player
 * @param {number} other
 */
function winsLink(player, other) {
  const wins = rows[player].against[other];
  const losses = rows[other].against[player];
  if (wins === null || losses === null) return "";
  const className = wins > losses ? "ahead" : wins < losses ? "behind" : "level";
  const title = `${rows[player].name} – ${rows[other].name}: ${wins}–${losses}`;
  return make("a", { href: `#bot=${player + 1}&against=${other + 1}`, className, title }, String(wins));
}

/** @param {string[]} names One contestant, or two for the games between them. */
function botPage(names) {
  const own = games.filter(({ white, black }) => names.every((name) => name === white || name === black));
  const forfeits = own.filter(({ stderr, winner }) => stderr !== null && (names.length > 1 || winner !== names[0]));
  const line = (/** @type {Game} */ game) => [
    gameLink(game),
    ...[game.white, game.black, game.winner].map(botLink),
    names.length === 1 && game.winner === names[0] ? "" : (game.error ?? ""),
    String(game.moves.length),
  ];
  const errors = names.length > 1 ? [] : errorsOf(names[0]);
  const kind = (/** @type {[string, Game[]]} */ [name, lost]) => {
    const links = lost.slice(0, LINKED_GAMES).flatMap((game) => [" ", gameLink(game)]);
    const advice = make("div", { className: "note" }, lost[0].sketch?.deciding?.advice ?? "");
    return make("li", {}, `${name} (${lost.length}).`, ...links, advice);
  };
  return [
    make("h1", {}, names.join(" – ")),
    errors.length > 0 && make("h2", {}, words.errors),
    errors.length > 0 && make("p", { className: "note" }, words.errorsHow),
    make("ul", {}, ...errors.map(kind)),
    make("h2", {}, `${words.forfeits}: ${forfeits.length}`),
    make("ul", {}, ...forfeits.map((game) => make("li", {}, gameLink(game), ". ", game.ending, lastWords(game)))),
    make("h2", {}, `${words.games}: ${own.length}`),
    table("games", ["", words.white, words.black, words.winner, words.error, words.moves], own.map(line)),
  ];
}

/**
 * @param {Game} game
 * @returns {Child}
 */
function lastWords({ stderr }) {
  return stderr ? make("details", {}, make("summary", {}, words.stderr), make("pre", {}, stderr)) : false;
}

/**
 * What stands on each square after these moves.
 * @param {Game["start"]} start
 * @param {string[]} moves
 */
function piecesAfter(start, moves) {
  const kinds = /** @type {const} */ (["white", "black", "arrow"]);
  const pieces = new Map(kinds.flatMap((kind) => start[kind].map((square) => [square, kind])));
  for (const [from, to, arrow] of moves.map(squaresOf)) {
    pieces.set(to, pieces.get(from) ?? "white");
    pieces.delete(from);
    pieces.set(arrow, "arrow");
  }
  return pieces;
}

/** @param {string} move */
function squaresOf(move) {
  return move.split(/[-/]/);
}

/** @param {Game["start"]} start */
function rowNumbers({ height }) {
  return Array.from({ length: height }, (_, index) => String(height - index));
}

/**
 * @param {Game["start"]} start
 * @param {string[]} moves
 */
function fenAfter(start, moves) {
  const pieces = piecesAfter(start, moves);
  const letters = { white: "Q", black: "q", arrow: "*", empty: "." };
  const columns = [...COLUMN_LETTERS.slice(0, start.width)];
  const lines = rowNumbers(start).map((row) => columns.map((column) => letters[pieces.get(column + row) ?? "empty"]));
  const board = lines.map((line) => line.join("").replace(/\.+/g, (run) => String(run.length))).join("/");
  const isWhites = (start.turn === "white") === (moves.length % 2 === 0);
  const plies = start.arrow.length + moves.length;
  return `${board} ${isWhites ? "w" : "b"} - - ${plies} ${(isWhites ? Math.ceil : Math.floor)(plies / 2) + 1}`;
}

/**
 * The cells of the board after these moves, with the names of its rows and columns.
 * @param {Game["start"]} start
 * @param {string[]} moves
 */
function boardCells(start, moves) {
  const pieces = piecesAfter(start, moves);
  const last = squaresOf(moves[moves.length - 1] ?? "");
  const columns = [...COLUMN_LETTERS.slice(0, start.width)];
  const label = (/** @type {string} */ text) => make("small", {}, text);
  const cell = (/** @type {string} */ square) => {
    const isLast = last.includes(square);
    return make("span", { className: `${pieces.get(square) ?? ""} ${isLast ? "last" : ""}`, title: square });
  };
  const lines = rowNumbers(start).flatMap((row) => [label(row), ...columns.map((column) => cell(column + row))]);
  return [...lines, label(""), ...columns.map(label)];
}

/**
 * White's chance through the game, as a column for each position.
 * @param {Sketch} sketch
 * @param {(count: number) => void} show
 */
function graph({ chances, deciding }, show) {
  const column = (/** @type {number} */ chance, /** @type {number} */ count) => {
    const className = count === (deciding && deciding.index + 1) ? "deciding" : "";
    const element = make("span", { className, title: `${count}: ${percentText(chance)}`, onclick: () => show(count) });
    element.style.setProperty("--chance", `${chance}%`);
    return element;
  };
  return make("div", { className: "graph", role: "img", ariaLabel: words.chance }, ...chances.map(column));
}

/** @param {number} chance Only a proof gives none or all. */
function percentText(chance) {
  return `${chance % PERCENT === 0 ? "" : "≈"}${chance}%`;
}

/**
 * The margin, and the move that decided the game.
 * @param {Game} game
 * @param {(count: number, instead?: string) => void} show
 * @returns {Child[]}
 */
function lesson({ sketch }, show) {
  if (!sketch) return [make("p", { className: "note" }, words.unsketched)];
  const { margin, deciding } = sketch;
  if (!margin) return [];
  if (!deciding) return [make("p", {}, margin, " ", words.noDeciding)];
  const played = make("button", { onclick: () => show(deciding.index + 1) }, words.showPlayed);
  const better = make("button", { onclick: () => show(deciding.index + 1, deciding.better) }, words.showBetter);
  return [make("p", {}, deciding.text), make("p", { className: "buttons" }, played, better), make("p", {}, margin)];
}

/**
 * The buttons that take the position on show, and the game, out of the report.
 * @param {Game} game
 * @param {HTMLInputElement} fen
 */
function exports({ number, sgf }, fen) {
  const copy = make("button", {}, words.copy);
  copy.onclick = () => {
    fen.select();
    // A page from a file or from plain HTTP may have no other way to the clipboard.
    if (document.execCommand("copy")) copy.textContent = words.copied;
  };
  copy.onblur = () => (copy.textContent = words.copy);
  const href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(sgf)}`;
  return make("p", { className: "buttons" }, copy, make("a", { href, download: `game-${number}.sgf` }, words.save));
}

/** @param {Game} game */
function gamePage(game) {
  const { length } = game.moves;
  const board = make("div", { className: "board", ariaHidden: "true" });
  board.style.gridTemplateColumns = `1.4em repeat(${game.start.width}, 1fr)`;
  const slider = make("input", { type: "range", min: "0", max: String(length), ariaLabel: words.move });
  const line = (/** @type {string} */ move, /** @type {number} */ index) => [
    String(index + 1),
    make("button", { onclick: () => show(index + 1) }, move),
    game.times[index]?.toFixed(3) ?? "",
    String(game.scores[index] ?? ""),
    game.sketch ? percentText(game.sketch.chances[index + 1]) : "",
  ];
  const scoreHeading = game.scores.some((score) => score !== null) ? words.score : "";
  const list = table("moves", ["", words.move, words.time, scoreHeading, words.chanceColumn], game.moves.map(line));
  const fen = make("input", { readOnly: true, ariaLabel: "FEN" });
  const chart = game.sketch && graph(game.sketch, (count) => show(count));

  const show = (/** @type {number} */ count, /** @type {string} */ instead = "") => {
    slider.valueAsNumber = count;
    const shown = slider.valueAsNumber;
    const moves = instead ? [...game.moves.slice(0, shown - 1), instead] : game.moves.slice(0, shown);
    board.replaceChildren(...boardCells(game.start, moves));
    board.classList.toggle("instead", Boolean(instead));
    fen.value = fenAfter(game.start, moves);
    [...(chart?.children ?? [])].forEach((each, index) => each.classList.toggle("shown", index === shown));
    const lines = [...list.querySelectorAll("tbody tr")];
    lines.forEach((each, index) => each.classList.toggle("last", index + 1 === shown));
    list.scrollTop = (list.scrollHeight * shown) / (length + 1) - list.clientHeight / 2;
  };
  slider.oninput = () => show(slider.valueAsNumber);
  const steps = [
    { sign: "|‹", name: words.first, key: "Home", go: () => show(0) },
    { sign: "‹", name: words.previous, key: "ArrowLeft", go: () => show(slider.valueAsNumber - 1) },
    { sign: "›", name: words.next, key: "ArrowRight", go: () => show(slider.valueAsNumber + 1) },
    { sign: "›|", name: words.last, key: "End", go: () => show(length) },
  ];
  document.onkeydown = (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.target === fen || event.altKey || event.metaKey) return;
    event.preventDefault();
    step.go();
  };
  const buttons = steps.map(({ sign, name, go }) =>
    make("button", { ariaLabel: name, title: name, onclick: go }, sign),
  );
  const deciding = game.sketch?.deciding;
  show(deciding ? deciding.index + 1 : length);
  return [
    make("h1", {}, `${words.game} ${game.number}`),
    make("p", {}, `${words.white}: `, botLink(game.white), `. ${words.black}: `, botLink(game.black), "."),
    make("p", {}, `${words.winner}: `, botLink(game.winner), ". ", game.ending),
    lastWords(game),
    make(
      "div",
      { className: "replay" },
      make("div", {}, board, make("p", { className: "buttons steps" }, ...buttons), slider),
      make(
        "div",
        {},
        ...lesson(game, show),
        chart ? make("figure", {}, chart, make("figcaption", {}, words.chance)) : false,
        list,
        fen,
        exports(game, fen),
      ),
    ),
  ];
}

function draw() {
  const address = new URLSearchParams(location.hash.slice(1));
  const game = games.find(({ number }) => String(number) === address.get("game"));
  const names = ["bot", "against"].flatMap((key) => rows[Number(address.get(key)) - 1]?.name ?? []);
  document.onkeydown = null;
  const inner = game ? gamePage(game) : names.length > 0 && botPage(names);
  const page = inner ? [make("a", { href: "#" }, `← ${words.standings}`), ...inner] : standingsPage();
  document.querySelector("main")?.replaceChildren(make("div", {}, ...page));
  scrollTo(0, 0);
}

addEventListener("hashchange", draw);
draw();

export {};
