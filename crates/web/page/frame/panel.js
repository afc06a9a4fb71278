// The panel. Beside a board it is drawn one frame late, so that the board answers a tap first.

import { afterFrame, byId, fill, refill } from "../shared/dom.js";

/** @import { Table } from "../shared/table.js" */
/** @import { Child } from "../../types/page.js" */

/** @type {{ content: () => Child[], table?: Table } | undefined} */
let latest;

/**
 * @param {() => Child[]} content
 * @param {Table} [table] Whose board it stands beside.
 */
export function drawPanel(content, table) {
  const mayWait = table !== undefined && table === latest?.table;
  const order = { content, table };
  latest = order;
  if (mayWait) afterFrame(() => latest === order && refill(byId("panel"), content()));
  else fill(byId("panel"), content());
}
