// A session's board: it draws the scene, takes taps, and shows what changes.

import { board } from "../board/board.js";
import { Effects } from "../board/effects.js";
import { h } from "../lib/dom.js";

/** @import { Session } from "../session/session.js" */
/** @import { Scene } from "../../types/api.js" */
/** @import { App, BoardExtras } from "../../types/page.js" */

/**
 * For the session whose board is on the page, what that has shown so far.
 * @type {WeakMap<Element, { session: Session, effects: Effects }>}
 */
const shownIn = new WeakMap();

/**
 * Whether Black is at the bottom.
 * @param {Session} session
 * @param {Scene} scene
 */
export function isFlipped(session, scene) {
  return (scene.facing === "black") !== session.flipped;
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Scene} scene
 * @param {BoardExtras} extras
 * @param {string} [id]
 */
export function sessionBoard(
  { preferences },
  session,
  scene,
  { marking, suggestions, counts, beckons, layer, pointedAt = [] },
  id,
) {
  const flipped = isFlipped(session, scene);
  const { view, trap, hint } = scene;
  const { half, targets } = view;
  const last = half?.to ? null : scene.last;
  const pointed = (/** @type {boolean} */ refusal) =>
    view.messages.flatMap((message) => ((message.tone === "refusal") === refusal ? message.squares : []));
  // The colour of the last move would pass for a room's.
  const hasRooms = Boolean(marking?.counts.length);
  const highlights = {
    last: hasRooms ? [] : [last?.from, last?.to],
    struck: hasRooms ? [] : [last?.arrow],
    culprit: pointed(true),
    pointed: hint ? [] : [...pointed(false), ...scene.aims, ...pointedAt],
    beckoning: beckons ? Object.keys(scene.choices?.steps ?? {}) : [],
    trapped: trap?.amazons ?? [],
    wall: trap?.walls ?? [],
  };
  const drawing = {
    rows: scene.rows,
    look: preferences.lookOf(scene.small),
    flipped,
    half,
    targets,
    highlights,
    trail: last ? scene.trail : [],
  };
  const extras = {
    marks: marking?.marks,
    counts: counts ?? marking?.counts,
    layer,
    suggestions: hint ? [hint] : half ? [] : suggestions,
  };
  /** @type {Effects | undefined} */
  let effects;
  const update = (/** @type {Element} */ holder) => {
    if (shownIn.get(holder)?.session !== session) shownIn.set(holder, { session, effects: new Effects() });
    effects = shownIn.get(holder)?.effects;
    effects?.show(holder, scene, { flipped, isAudible: preferences.get("sound") === "on" });
  };
  const drop = (/** @type {string} */ from, /** @type {string} */ to) => {
    if (effects) effects.dragged = from + to;
    session.tap(from);
    session.tap(to, from);
  };
  const listeners = { choose: (/** @type {string} */ square) => session.tap(square), drop };
  return h("div", { id, class: "board-holder", update }, board({ ...drawing, ...extras }, listeners));
}
