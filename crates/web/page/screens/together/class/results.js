// The standings, and the ways to take them and the games away.

import { download } from "../../../lib/browser.js";
import { h } from "../../../lib/dom.js";
import { language, word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { fetchBytes } from "../../../rooms/client.js";
import { showMenu } from "../../../ui/dialog.js";
import { button, row } from "../../../ui/parts.js";
import { tellOfUnprintable } from "../../../ui/unprintable.js";
import { standingsTable } from "../standings.js";

/** @import { Room } from "../../../rooms/room.js" */
/** @import { Past, TeacherView } from "../../../../types/api.js" */

/** @type {Record<string, Parameters<typeof word>[0]>} */
const SUBJECTS = { standings: "standings", diplomas: "diplomas", register: "register", games: "games" };

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 */
export function resultsSection(room, { standings, system, rounds, earlier }) {
  if (rounds + earlier === 0) return null;
  const hasResults = standings.some(({ games }) => games > 0);
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, word("standings")),
    standingsTable(standings, system),
    system !== "free" && h("p", { class: "note" }, word(`tie-breaks-${system}`)),
    row(
      button(word("print-standings"), () => saveReport(room, "standings.pdf")),
      hasResults && button(word("diplomas"), () => saveReport(room, "diplomas.pdf")),
      button(word("save-csv"), () => saveReport(room, "standings.csv")),
      button(word("save-games"), () => saveReport(room, "games.sgf")),
      earlier > 0 && button(word("earlier-contests"), () => showEarlierContests(room).catch(report)),
    ),
  );
}

/** @param {Room} room */
async function showEarlierContests(room) {
  /** @type {Past} */
  const { contests } = await room.ask("past");
  /** @type {Parameters<typeof showMenu>[1]} */
  const items = contests.flatMap(({ system, date }, contest) => {
    const day = new Date(date).toLocaleDateString(language.code, { timeZone: "UTC" });
    const name = `${contest + 1}. ${word(`system-${system}`)}, ${day}`;
    return [
      { icon: "print", label: `${name} (PDF)`, act: () => saveReport(room, "standings.pdf", contest) },
      { icon: "cup", label: `${name} (${word("diplomas")})`, act: () => saveReport(room, "diplomas.pdf", contest) },
      { icon: "save", label: `${name} (CSV)`, act: () => saveReport(room, "standings.csv", contest) },
    ];
  });
  showMenu(word("earlier-contests"), items);
}

/**
 * @param {Room} room
 * @param {string} name
 * @param {number} [contest] An earlier one's index.
 */
export async function saveReport({ code, token, view }, name, contest) {
  const bytes = await fetchBytes(`classes/${code}/${name}`, { body: { contest }, token }).catch(report);
  if (!bytes) return;
  const [subject, ending] = name.split(".");
  download(`${word("title")} - ${word(SUBJECTS[subject])} ${code}.${ending}`, bytes);
  const teacher = view?.room === "class" ? view.teacher : undefined;
  const names = new Set([...(teacher?.pupils ?? []), ...(teacher?.standings ?? [])].map((each) => each.name));
  if (name.endsWith(".pdf")) await tellOfUnprintable([...names]).catch(report);
}
