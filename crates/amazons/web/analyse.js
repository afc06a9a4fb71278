// The section where any game or position is explored. Moves made here are side lines.

import { MAX_BYTES, Refusal } from "./backend.js";
import { button, field, html } from "./dom.js";
import { edit } from "./editor.js";
import { gameKey, moveList, overlays } from "./history.js";
import { game, handOver, newGame, play } from "./play.js";
import { Reviewer } from "./review.js";
import { share } from "./share.js";
import { call, dialog, report, shell, word } from "./shell.js";
import { commonControls } from "./stage.js";
import { savedGame, thisTab } from "./storage.js";
import { Table } from "./table.js";

/** @import { Assessment, Scene, Section } from "./types.js" */

export const study = new Table("analyse", true);
const reviewer = new Reviewer(study);

/** @type {{ key: string, stop: AbortController, result?: Assessment } | undefined} */
let assessed;

/** @param {Scene} scene */
function assess({ state, view }) {
  const key = shell.language + view.position;
  if (assessed?.key === key) return;
  assessed?.stop.abort();
  /** @type {NonNullable<typeof assessed>} */
  const asked = (assessed = { key, stop: new AbortController() });
  const ask = async () => {
    asked.result = await call("search", { call: "assess", state }, asked.stop.signal);
    shell.render();
  };
  // Waiting a little spares the work for positions that are only passed through.
  if (!view.winner) setTimeout(() => ask().catch(report), 150);
}

study.onscene = (/** @type {Scene} */ scene) => {
  reviewer.follow(scene);
  assess(scene);
};

/** From now on the section keeps what it shows, until the game being played moves on. */
export function holdStudy() {
  thisTab.set("studied", game.scene ? gameKey(game.scene) : null);
}

/** @param {object} source */
async function open(source) {
  await study.open(source);
  holdStudy();
  await shell.go("analyse");
}

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MAX_BYTES) throw new Refusal(word("too-large"));
  await open({
    file: Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  });
}

/** @param {string} text A record, or one of our own links. */
export async function openText(text) {
  if (text.length > MAX_BYTES) throw new Refusal(word("too-large"));
  const link = /^\s*https?:\/\/\S*#(v=\S*)\s*$/.exec(text);
  await open(link ? { link: link[1] } : { text });
}

function importRecord() {
  const [text, file] = [html("textarea", { rows: 8, spellcheck: "false" }), html("input", { type: "file" })];
  file.addEventListener("change", () => file.form?.requestSubmit());
  const submit = () =>
    file.files?.[0] ? openFile(file.files[0]).finally(() => (file.value = "")) : openText(text.value);
  dialog(word("import"), [field(word("import-how"), text), field(word("file"), file)], [word("open"), submit]);
}

handOver.review = async () => {
  thisTab.set("studied", undefined);
  await shell.go("analyse");
  reviewer.start();
};

handOver.explore = async (key) => {
  const saved = savedGame(key);
  if (saved) await study.resume(saved.state, key).catch(report);
  holdStudy();
  await shell.go("analyse");
};

/** @param {Scene} scene */
function assessment({ state, view }) {
  // A second try would be no test with the answer on show.
  if (view.task || view.winner) return null;
  const result = assessed?.result;
  const moves = (result?.named ?? []).map((text, index) =>
    button(text, () => study.go([...state.moves, ...(result?.line ?? []).slice(0, index + 1)])),
  );
  return html(
    "section",
    { class: "assessment" },
    html("p", { class: result?.proven ? "proven" : "estimate" }, result?.text ?? "…"),
    html("div", { class: "line" }, ...moves),
  );
}

/** @type {Section} */
export const analyse = {
  table: study,

  async enter() {
    if (!study.scene) await study.restore();
    await play.enter();
    const played = /** @type {Scene} */ (game.scene);
    const held = thisTab.get("studied");
    const movedOn = held !== null && held !== gameKey(played) && (played.main.length > 0 || held === undefined);
    if (!study.scene || movedOn) await study.resume({ ...played.state, exploring: true });
    holdStudy();
  },

  controls(scene) {
    const { moves } = scene.state;
    const shared = moves.findIndex((move, index) => move !== scene.main[index]);
    const back =
      shared >= 0 &&
      scene.main.length > shared &&
      button(word("to-game"), () => study.go(scene.main.slice(0, shared + 1)));
    return [...commonControls(study, scene), back];
  },

  panel(scene) {
    return [
      html("p", { class: "title" }, scene.title),
      scene.comment && html("p", { class: "comment" }, scene.comment),
      reviewer.panel(scene),
      assessment(scene),
      moveList(study, scene, (index) => reviewer.verdict(scene, index)),
      overlays(study),
      html(
        "div",
        { class: "row" },
        button(word("edit"), () => edit(scene, (setup) => open({ setup }))),
        button(word("import"), importRecord),
        button(word("export"), () => share(scene)),
        button(word("play-on"), () => newGame(scene.view.position)),
      ),
    ];
  },
};
