// A list of games, each with its picture, players, result and date. A long list is drawn a page at a time.

import { miniature } from "../board/miniature.js";
import { call, inBatches } from "../lib/calls.js";
import { classes, h } from "../lib/dom.js";
import { dateText, language, word } from "../lib/language.js";
import { Task } from "../lib/task.js";
import { button, row } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Preferences } from "../library/preferences.js" */
/** @import { Card, Side, State } from "../../types/api.js" */

/**
 * @typedef {object} Listed
 * @property {string} title
 * @property {string} [day] For a game that does not know its own date.
 * @property {string} [kind] What to say of it besides.
 * @property {() => unknown} open
 * @property {Child} [extra] A button beside it.
 */

const PAGE = 24;

export class Cards {
  #shown = PAGE;
  /**
   * By all that a card depends on.
   * @type {Map<string, Card | null>}
   */
  #known = new Map();
  /** @type {Task<void>} */
  #asking = new Task();

  /** @param {State[]} states */
  sync(states) {
    const missing = states.slice(0, this.#shown).filter((state) => !this.#known.has(keyOf(state)));
    const keys = missing.map(keyOf);
    if (missing.length === 0) return;
    this.#asking.want(keys.join(), async (signal) => {
      const cards = await inBatches(missing, (batch) => call({ call: "cards", states: batch }, signal));
      for (const [index, card] of cards.entries()) this.#known.set(keys[index], card);
    });
  }

  /**
   * @param {Preferences} preferences
   * @param {State[]} states
   * @param {(index: number) => Listed} listed
   */
  view(preferences, states, listed) {
    const items = states.slice(0, this.#shown).map((state, index) => {
      const card = this.#known.get(keyOf(state));
      return card !== undefined && h("li", { key: state.game.id }, item(preferences, listed(index), card));
    });
    const more = states.length > this.#shown && row(button(word("show-more"), () => (this.#shown += PAGE)));
    return h("div", {}, h("ul", { class: "games" }, items), more);
  }
}

/** @param {State} state */
function keyOf({ game }) {
  return language.code + JSON.stringify(game);
}

/**
 * @param {Preferences} preferences
 * @param {Listed} game
 * @param {Card | null} card
 */
function item(preferences, { title, day, kind, open, extra }, card) {
  if (!card)
    return [button(title, open, { class: "card" }, h("span", {}, title, h("small", {}, word("damaged-game")))), extra];
  const details = [dateText(card.date ?? day), card.extent, kind].filter(Boolean).join(" · ");
  const seat = (/** @type {Side} */ side) =>
    h("span", { class: classes("seat", side, side === card.winner && "winner") }, card.players[side].name);
  const words = h(
    "span",
    {},
    seat("white"),
    seat("black"),
    h("span", { class: "result" }, card.result),
    h("small", {}, details),
  );
  return [
    button("card", open, { class: "card" }, [miniature(card.picture, preferences.lookOf(card.small)), words]),
    extra,
  ];
}
