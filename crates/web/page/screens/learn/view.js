import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { OPENING_ADVICE, WHAT_NEXT } from "../../lib/router.js";
import { guessOf, isUnfinished, puzzleOf } from "../../session/sets.js";
import { hintTool, secondTry, showRules, whyTool } from "../../ui/controls.js";
import { tool } from "../../ui/icons.js";
import { button, sentence } from "../../ui/parts.js";
import { checkButton, choiceButtons } from "../../ui/problem.js";
import { stage } from "../../ui/stage.js";
import { chapterSection, topicSection } from "./chapters.js";
import { homeView } from "./home.js";
import { stepOf } from "./path.js";
import { puzzlesSection } from "./puzzles.js";
import { setSection, showResult, titleOf } from "./set.js";

/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { Scene } from "../../../types/api.js" */

/** @param {LearnCtrl} ctrl */
export function learnView(ctrl) {
  const { app, session, sets, placeInSet: place } = ctrl;
  if (!session) return homeView(ctrl);
  return stage(app, session, (scene) => {
    const { done, missed } = scene.view.task ?? {};
    const { label, act, result } = ctrl.sequel(scene);
    const goOn = () => (result ? showResult(app, result) : act?.());
    const isFresh = !done && !missed && scene.view.messages.length === 0;
    const hasComeBack = !place && ctrl.practice.hasComeBack(scene.state.game.start);
    const back = place && (() => sets.visit({ ...place, index: place.index - 1 }));
    const guess = guessOf(scene);
    const isGuessing = guess !== undefined;
    const isLosersTurn = isGuessing && !done && !missed && !scene.can.play && !scene.view.owed;
    const next = isLosersTurn && button(word("next"), () => session.ask("explain"));
    return {
      isTerse: isGuessing && scene.view.ply > 0,
      title: titleOf(ctrl, scene),
      action: done ? button(label, goOn) : next || secondTry(session, scene) || checkButton(session, scene),
      answers: choiceButtons(session, scene),
      tools: [
        back && app.projector.isOn && tool("undo", word("undo"), back, { disabled: place.index === 0 }),
        guess && done && tool("again", word("again"), () => ctrl.guess(guess.game)),
        !missed &&
          !guess &&
          tool("again", word("again"), () => session.send({ do: "undo" }), { disabled: !scene.can.undo }),
        whyTool(app, scene.explicable),
        ctrl.lesson?.leads_to_strategy &&
          !missed &&
          tool("cup", word("strategy-short"), () => app.router.go("strategy", "")),
        !done && !missed && !next && hintTool(session, scene),
        !app.projector.isOn && tool("list", word("all-tasks-short"), () => app.router.go("learn", WHAT_NEXT)),
        !done && (!missed || result) && !isGuessing && tool("redo", label, goOn),
        isGuessing &&
          !missed &&
          scene.can.answer &&
          !app.projector.isOn &&
          tool("look", word("show-move"), () => session.ask("answer")),
      ],
      remarks: hasComeBack && isFresh && sentence(word("came-back")),
      panel: panel(ctrl, scene),
    };
  });
}

/**
 * @param {LearnCtrl} ctrl
 * @param {Scene} scene
 */
function panel(ctrl, scene) {
  const { app, lesson, placeInSet: place } = ctrl;
  const others = ctrl.sets.homeworks().filter(({ link }) => link !== place?.work.link);
  const step = lesson && !place ? stepOf(lesson) : undefined;
  const isDone = scene.view.task?.done;
  const mayAnalyse = isDone && puzzleOf(scene) && place?.work.kind !== "homework";
  const analyse = () => app.sessions.arrive({ text: scene.state.game.start }).catch(report);
  const advice = scene.small
    ? tool("cup", word("strategy"), () => app.router.go("strategy", ""), { class: "outlined" })
    : tool("boards", word("opening-advice"), () => app.router.go("strategy", OPENING_ADVICE), { class: "outlined" });
  return [
    isDone && app.backups.offer(),
    mayAnalyse && tool("analyse", word("analyse-puzzle"), analyse),
    place && setSection(app, place.work, place.index),
    others.filter(isUnfinished).map((work) => setSection(app, work)),
    step?.topic && [topicSection(ctrl, step.topic), chapterSection(ctrl, step.chapter, step)],
    !place && puzzleOf(scene) && !ctrl.practice.isDaily(scene.state.game.start) && puzzlesSection(ctrl),
    advice,
    h(
      "div",
      { class: "ways" },
      tool("rules", word("rules"), showRules),
      tool("projector", word("projector"), () => app.projector.turnOn(ctrl.board)),
    ),
  ];
}
