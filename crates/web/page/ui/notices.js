// Shows what has failed. It stands among the page's own content, and so covers none of it.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { clearNotices, notices } from "../lib/notices.js";
import { button } from "./parts.js";

export function noticesView() {
  const { latest, isOnTheClock } = notices;
  const connection =
    isOnTheClock && [word("offline"), word("offline-once")].includes(notices.connection)
      ? word("offline-timed")
      : notices.connection;
  const retry = latest[latest.length - 1]?.retry;
  const tryAgain = () => {
    clearNotices();
    retry?.again();
  };
  const notice = [
    latest.map(({ text }) => h("p", {}, text)),
    retry && button(word("try-again"), tryAgain, { class: "primary" }),
    button(word("close"), clearNotices),
  ];
  return h(
    "div",
    { id: "notices", key: "notices", role: "alert" },
    h("div", { id: "connection" }, connection && h("p", {}, connection)),
    h("div", { id: "notice" }, latest.length > 0 && notice),
  );
}
