// The ladder of the computer's characters, to choose an opponent from.

import { fill, html, picture } from "../shared/dom.js";
import { options } from "../shared/forms.js";
import { winOver } from "../shared/ladder.js";
import { shell, word } from "../shared/shell.js";

const BADGES = { aided: "✓", fairly: "★" };

/** @param {string} chosen A character's code. */
export function ladderChoice(chosen) {
  const { ladder } = shell.words;
  const badges = ladder.map(() => html("b", { class: "badge", "aria-hidden": "true" }));
  const rungs = options(
    word("ladder"),
    ladder.map(({ code, face }, index) => [code, picture(face), badges[index]]),
    chosen,
  );
  rungs.element.classList.add("ladder");
  const portrait = html("div", { class: "portrait", role: "status" });

  /** @param {string} size The board's, since each has a ladder of its own. */
  const draw = (size) => {
    for (const [index, { code, face, name, rank, manner }] of ladder.entries()) {
      const win = winOver(size, code);
      const standing = [rank, win && word(win === "fairly" ? "beaten-fairly" : "beaten")].filter(Boolean).join(", ");
      fill(badges[index], [win && BADGES[win]]);
      badges[index].className = `badge ${win ?? ""}`;
      rungs.inputs[index].setAttribute("aria-label", `${name}, ${standing}`);
      if (code !== rungs.value()) continue;
      const about = html("div", {}, html("h3", {}, name), html("small", {}, standing), html("p", {}, manner));
      fill(portrait, [picture(face), about]);
    }
  };
  return { elements: [rungs.element, portrait], value: rungs.value, draw };
}
