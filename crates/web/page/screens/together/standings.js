// A contest's standings, as a table.

import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";

/** @import { Place, System } from "../../../types/api.js" */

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
    const cells = columns.map((column) => h("td", {}, String(numbers[column]).replace(".5", "½")));
    const name = h("th", { scope: "row" }, place.name);
    return h("tr", { class: place.pupil === own && "own" }, h("td", {}, String(place.place)), name, ...cells);
  };
  return h(
    "table",
    { class: "standings" },
    h("thead", {}, h("tr", {}, ...headings.map((name) => h("th", { scope: "col" }, word(`column-${name}`))))),
    h("tbody", {}, ...places.map(line)),
  );
}
