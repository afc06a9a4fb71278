// Keeps the library up to date with the server: its seats, and its finished games.

import { Refusal, isStatic } from "../lib/backend.js";
import { call } from "../lib/calls.js";
import { fetchJson, look } from "./client.js";
import { bitsIn, bitsOf } from "./marks.js";

/** @import { ClassView, GameView, PlayedTable, Source } from "../../types/api.js" */
/** @import { App, Seen } from "../../types/page.js" */

const FORBIDDEN = 403;
const NOT_FOUND = 404;
/** The most seats that are asked about at once. */
const CATCH_UP = 20;

/** The tokens of the pupils whose games are being fetched. */
const fetching = new Set();

/**
 * @param {GameView} game
 * @returns {Source}
 */
export function sourceOf({ id, start, moves, white, black, clock, times, winner, reason, you, date }) {
  const outcome = winner && reason && { winner, reason };
  /** @type {[string, string]} */
  const names = [white ?? "", black ?? ""];
  return { hosted: { id, start, moves, names, clock, times, outcome, you, date } };
}

/**
 * Notes what a view says of the viewer's seat.
 * @param {App} app
 * @param {Seen} view
 * @param {string} [token] The one that it was seen with.
 */
export async function note(app, view, token) {
  const { seats } = app;
  if (!token) return;
  if (view.room === "class") {
    const role = view.teacher ? "teacher" : view.pupil ? "pupil" : "waiting";
    await seats.note(view.code, token, { role, label: view.pupil?.name, gone: false });
    await Promise.all([fileOwnGames(app, view, token), sendHomework(app, view, token)]);
    return;
  }
  if (view.in_class) return;
  const label = `${view.white ?? "…"} – ${view.black ?? "…"}`;
  seats.note(view.code, token, { role: "player", label, gone: false });
  if (view.next && !seats.find(view.next, token)) seats.keep(view.next, { token, role: "player", label });
  if (!view.winner || seats.find(view.code, token)?.filed) return;
  await file(app, view);
  await seats.note(view.code, token, { filed: true });
}

/**
 * Fetches the pupil's finished games that this browser has not had. On a new phone, or at a new address, that is all.
 * @param {App} app
 * @param {ClassView} view
 * @param {string} token
 */
async function fileOwnGames(app, { code, pupil }, token) {
  const { seats } = app;
  // A teacher who looks through a child's eyes has not played the child's games.
  if (!pupil || seats.teachers(code) || fetching.has(token)) return;
  fetching.add(token);
  try {
    const { corrections } = pupil;
    if (corrections !== (seats.find(code, token)?.corrections ?? 0)) {
      await seats.note(code, token, { lastTable: 0, corrections });
    }
    for (let after = seats.find(code, token)?.lastTable ?? 0; after < pupil.last_table;) {
      /** @type {PlayedTable[]} */
      const tables = await fetchJson(`classes/${code}/own-games`, { body: { after }, token });
      for (const { game } of tables) {
        // Earlier versions filed a game under another identity, and noted that in a seat of its own.
        if (game && !seats.all(game.code).some(({ filed }) => filed)) await file(app, game);
      }
      after = tables[tables.length - 1]?.table ?? pupil.last_table;
      await seats.note(code, token, { lastTable: after });
    }
  } finally {
    fetching.delete(token);
  }
}

/**
 * Tells a class what its pupil has done of its homework by the link, wherever that was.
 * @param {App} app
 * @param {ClassView} view
 * @param {string} token
 */
async function sendHomework({ seats, progress }, { code, pupil }, token) {
  // Homework belongs to the whole browser. It is this child's only if nobody else has a seat here, or had one then.
  const [seat, other] = seats.open().filter(({ role }) => role === "pupil" || role === "teacher");
  if (!pupil || !seat || other) return;
  const own = progress.homeworks().filter(({ opened }) => opened >= (seat.taken ?? 0));
  for (const task of pupil.tasks.filter((each) => each.is_for_home && each.code)) {
    const marks = bitsOf(own.find((homework) => homework.code === task.code)?.marks ?? []);
    const { solved, missed } = bitsIn(task, pupil.id);
    const isNews = (marks.solved & ~solved) | (marks.missed & ~solved & ~missed);
    if (isNews) await fetchJson(`classes/${code}/homework`, { body: { task: task.id, marks }, token });
  }
}

/**
 * Puts a finished game into the library, unless it was played on paper. One that was only watched is a record.
 * @param {App} app
 * @param {GameView} game
 */
export async function file({ games }, game) {
  if (game.moves.length === 0) return;
  const { state } = await call({ call: "open", source: sourceOf(game) });
  // A class plays a game on the day that it is paired. Friends may take weeks.
  const updated = Math.min(Date.now(), game.in_class ? Date.parse(`${game.date}T23:59:59`) : Infinity);
  await games.takeIn([{ state, facts: { isRecord: !game.you, updated }, isDated: true, isLatest: true }]);
}

/**
 * Notes what a refusal says of a seat.
 * @param {App} app
 * @param {{ code: string, token?: string }} seat
 * @param {unknown} error
 * @returns {"gone" | "unseated" | "turned-away" | undefined}
 */
export function noteRefusal({ seats }, { code, token = "" }, error) {
  const status = error instanceof Refusal && error.status;
  if (status === NOT_FOUND) {
    seats.note(code, token, { gone: true });
    return "gone";
  }
  const seat = status === FORBIDDEN && seats.find(code, token);
  if (!seat) return undefined;
  seats.forget(code, token);
  // A teacher's other key may still be good. A child must not land in a sibling's seat.
  if (seat.role === "teacher") seats.choose(code, seats.teachers(code)?.token ?? "");
  return seat.role === "waiting" ? "turned-away" : "unseated";
}

/**
 * Files the games that have ended while this browser was not looking. What fails is left for the next time.
 * @param {App} app
 */
export async function catchUp(app) {
  if (isStatic) return;
  const ask = (/** @type {{ code: string, token: string }} */ seat) =>
    look(seat.code, seat.token)
      .then((view) => note(app, view, seat.token))
      .catch((error) => noteRefusal(app, seat, error));
  await Promise.all(app.seats.open().slice(0, CATCH_UP).map(ask));
}
