// A picture of the first pages, which follows the form.

import { sendOrder } from "../shared/backend.js";
import { fill, html, pause } from "../shared/dom.js";
import { word } from "../shared/shell.js";

/** @import { Order } from "../../types/api.js" */

/** The milliseconds for which the form must stand still. */
const DELAY = 300;

/** @param {() => Promise<Order>} order What the form asks for just now. */
export function preview(order) {
  const element = html("div", { class: "preview" });
  let address = "";
  let shown = "";
  let changes = 0;
  let isWorking = false;

  async function draw() {
    const wanted = JSON.stringify(await order());
    if (wanted === shown) return;
    const png = await sendOrder({ ...JSON.parse(wanted), preview: true });
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    fill(element, [html("img", { src: address, alt: word("preview") })]);
    shown = wanted;
  }

  /** The form says what is wrong when it is sent. */
  function clear() {
    fill(element, []);
    shown = "";
  }

  /** One picture is made at a time, and the last is of the form as it ends up. */
  async function refresh() {
    changes++;
    if (isWorking) return;
    isWorking = true;
    element.setAttribute("aria-busy", "true");
    for (let drawn = 0; drawn < changes;) {
      await pause(DELAY);
      drawn = changes;
      await draw().catch(clear);
    }
    element.setAttribute("aria-busy", "false");
    isWorking = false;
  }

  return { element, refresh };
}
