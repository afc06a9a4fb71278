// A contest's standings, as a table.

import { html } from "../shared/dom.js";
import { word } from "../shared/shell.js";

/** @import { Place, System } from "../../types/api.js" */
/** @typedef {"points" | "games" | "buchholz" | "berger"} Column */

/** @type {Record<System, Column[]>} */
const COLUMNS = {
  free: ["points", "games"],
  "round-robin": ["points", "games", "berger"],
  swiss: ["points", "games", "buchholz", "berger"],
};

/**
 * @param {Place[]} places
 * @param {System} system
 * @param {number} [own] The pupil who is looking, and who needs no tie-breaks.
 */
export function standingsTable(places, system, own) {
  const columns = COLUMNS[own === undefined ? system : "free"];
  const headings = /** @type {const} */ (["place", "name", ...columns]);
  const line = (/** @type {Place} */ place) => {
    const numbers = { ...place, berger: place.sonneborn_berger };
    const cells = columns.map((column) => html("td", {}, String(numbers[column])));
    const name = html("th", { scope: "row" }, place.name);
    return html("tr", { class: place.pupil === own && "own" }, html("td", {}, String(place.place)), name, ...cells);
  };
  return html(
    "table",
    { class: "standings" },
    html("thead", {}, html("tr", {}, ...headings.map((name) => html("th", { scope: "col" }, word(`column-${name}`))))),
    html("tbody", {}, ...places.map(line)),
  );
}
