// What Learn opens on: the few things to do next, and then either all lessons or all puzzles.

import { miniature } from "../../board/miniature.js";
import { classes, h } from "../../lib/dom.js";
import { language, today, word } from "../../lib/language.js";
import { OPENING_ADVICE } from "../../lib/router.js";
import { courseTitle } from "../../rooms/marks.js";
import { isUnfinished } from "../../session/sets.js";
import { showRules } from "../../ui/controls.js";
import { icon, tool } from "../../ui/icons.js";
import { mistakesSection } from "../../ui/mistakes.js";
import { button, picture } from "../../ui/parts.js";
import { boardless } from "../../ui/stage.js";
import { chapterSection } from "./chapters.js";
import { opponentOf } from "./path.js";
import { puzzlesSection } from "./puzzles.js";
import { setSection, titleOf } from "./set.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { Preview } from "../../../types/api.js" */

/** @param {LearnCtrl} ctrl */
export function homeView(ctrl) {
  const { app, shelf } = ctrl;
  const homeworks = ctrl.sets.homeworks();
  const shelves = /** @type {const} */ (["lessons", "puzzles"]).map((name) =>
    button(word(name), () => (ctrl.shelf = name), { "aria-pressed": String(name === shelf) }),
  );
  const isAtRules = ctrl.path.next?.chapter === language.words.chapters[0];
  return boardless(
    h(
      "div",
      { class: "learn-home" },
      h("div", { class: "cards" }, continueCard(ctrl), dailyCards(ctrl), mistakesCard(ctrl)),
      isAtRules && tool("redo", word("know-rules"), () => app.progress.markRulesKnown()),
      homeworks.filter(isUnfinished).map((work) => setSection(app, work)),
      h("div", { class: "toggles" }, shelves),
      shelf === "lessons" ? lessons(ctrl) : puzzles(ctrl),
      homeworks.filter((work) => !isUnfinished(work)).map((work) => setSection(app, work)),
    ),
  );
}

/**
 * @param {object} card
 * @param {Child} card.look
 * @param {string} card.title
 * @param {string} card.note
 * @param {() => unknown} card.act
 * @param {string | false} [card.kind]
 */
function card({ look, title, note, act, kind }) {
  const words = h("span", {}, h("b", {}, title), " ", h("small", {}, note));
  return button(title + note, act, { class: classes("card", kind) }, [look, words]);
}

/**
 * @param {LearnCtrl} ctrl
 * @param {Pick<Preview, "picture" | "small">} preview
 */
function smallBoard({ app }, { picture: rows, small }) {
  return miniature(rows, app.preferences.lookOf(small));
}

/** @param {LearnCtrl} ctrl */
function continueCard(ctrl) {
  const { act, scene, work, step } = ctrl.onward;
  const onward = (/** @type {Child} */ look, /** @type {string} */ note) =>
    card({ look, title: word("continue"), note, act, kind: "onward" });
  if (scene) {
    const title = titleOf(ctrl, scene) ?? scene.view.task?.title ?? word("puzzle");
    return onward(smallBoard(ctrl, { picture: scene.start, small: scene.small }), title);
  }
  if (work) return onward(icon("edit"), courseTitle(work.code) || word("homework"));
  if (!step) return onward(icon("solve"), `${word("puzzles")}, ${ctrl.practice.choice.board.name}`);
  const { chapter, topic } = step;
  if (topic) return onward(smallBoard(ctrl, chapter.preview), `${chapter.name}: ${topic.name}`);
  return onward(picture(opponentOf(chapter).face), opponentOf(chapter).challenge);
}

/**
 * The large board's is for those who play or solve on one.
 * @param {LearnCtrl} ctrl
 */
function dailyCards(ctrl) {
  const { practice, app } = ctrl;
  const [notebook] = language.words.puzzle_boards;
  const knowsLarge = practice.usualBoard !== notebook || practice.choice.board !== notebook;
  const dailyCard = (/** @type {Preview} */ preview) => {
    const isSolved = app.progress.isSolved(preview.position);
    const act = () => ctrl.startDaily(preview.position);
    const note = isSolved ? `${preview.size_name} · ✓ ${word("solved")}` : preview.size_name;
    return card({ look: smallBoard(ctrl, preview), title: word("daily"), note, act, kind: isSolved && "done" });
  };
  // A card that came later would push aside whatever a finger is on its way to.
  const placeholders = [true, knowsLarge].filter(Boolean).map(() => h("div", { class: "card" }));
  return ctrl.daily.value?.filter(({ small }) => small || knowsLarge).map(dailyCard) ?? placeholders;
}

/** @param {LearnCtrl} ctrl */
function mistakesCard({ app, sets }) {
  const due = app.progress.dueMistakes(today());
  const note = `${word("due-again")}: ${due.length}`;
  const act = () => sets.practiseMistakes(due);
  return due.length > 0 && card({ look: icon("again"), title: word("own-mistakes"), note, act });
}

/** @param {LearnCtrl} ctrl */
function lessons(ctrl) {
  const { next } = ctrl.path;
  const all = language.words.chapters;
  // On a phone the chapter at hand must not lie below those that are behind.
  const first = next ? all.indexOf(next.chapter) : 0;
  const chapters = [...all.slice(first), ...all.slice(0, first)].map((chapter) => chapterSection(ctrl, chapter, next));
  return [h("div", { key: "chapters", class: "columns" }, chapters), advice(ctrl)];
}

/** @param {LearnCtrl} ctrl */
function puzzles(ctrl) {
  const games = language.words.model_games.map(({ name, preview, guesses }, index) => {
    const found = ctrl.app.progress.guessed(index);
    const note = found === undefined ? `${word("to-guess")}: ${guesses}` : `${word("found")}: ${found} / ${guesses}`;
    const act = () => ctrl.guess(index);
    return card({ look: smallBoard(ctrl, preview), title: name, note, act, kind: found !== undefined && "done" });
  });
  const guessing = h(
    "section",
    {},
    h("h2", {}, word("model-games")),
    h("p", {}, word("model-games-how")),
    h("div", { class: "cards" }, games),
  );
  const sections = [puzzlesSection(ctrl), guessing, mistakesSection(ctrl.app)];
  return [h("div", { key: "practice", class: "columns wide" }, sections), advice(ctrl)];
}

/** @param {LearnCtrl} ctrl */
function advice({ app: { router } }) {
  return h(
    "div",
    { key: "advice", class: "ways" },
    tool("cup", word("strategy"), () => router.go("strategy", ""), { class: "outlined" }),
    tool("boards", word("opening-advice"), () => router.go("strategy", OPENING_ADVICE), { class: "outlined" }),
    tool("list", word("progress"), () => router.go("progress"), { class: "outlined" }),
    tool("rules", word("rules"), showRules, { class: "outlined" }),
  );
}
