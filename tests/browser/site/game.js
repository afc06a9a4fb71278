// Plays White in the game of a first visit, in any browser.

import { until } from "./until.js";

/** @typedef {{ evaluate(script: Function, argument?: any): Promise<any>, click(selector: string): Promise<void> }} Tab */

/** Runs in the page. */
function readBoard() {
  const cells = [...document.querySelectorAll("#board [data-square]")];
  const squares = (test) => cells.filter(test).map((cell) => cell.dataset.square);
  return {
    white: squares((cell) => cell.querySelector(".piece.white")),
    black: squares((cell) => cell.querySelector(".piece.black")),
    arrows: squares((cell) => cell.querySelector(".piece.arrow")),
    empty: squares((cell) => !cell.querySelector(".piece")),
    landings: squares((cell) => cell.classList.contains("landing")),
    aims: squares((cell) => cell.classList.contains("aim")),
    isOver: document.querySelector("#status .over") !== null,
  };
}

function areNeighbours(one, other) {
  const columns = Math.abs(one.charCodeAt(0) - other.charCodeAt(0));
  const rows = Math.abs(one.slice(1) - other.slice(1));
  return Math.max(columns, rows) === 1;
}

function freeAmazon({ white, empty }) {
  return white.find((amazon) => empty.some((square) => areNeighbours(amazon, square)));
}

export class Player {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** Makes a move and waits for the reply. Returns the board after it. */
  async move() {
    const before = await this.#sees("an amazon that can move", freeAmazon);
    if (before.isOver) return before;
    if (before.landings.length === 0) await this.#click(freeAmazon(before));
    const chosen = await this.#sees("squares to land on", ({ landings }) => landings.length > 0);
    await this.#click(chosen.landings[0]);
    const landed = await this.#sees("squares to shoot at", ({ aims }) => aims.length > 0);
    await this.#click(landed.aims[0]);
    return this.#sees("the reply", ({ arrows }) => arrows.length >= before.arrows.length + 2);
  }

  /** Returns the last board. */
  async playToTheEnd() {
    for (;;) {
      const board = await this.move();
      if (board.isOver) return board;
    }
  }

  #sees(what, test) {
    return until(what, async () => {
      const board = await this.tab.evaluate(readBoard);
      return (board.isOver || test(board)) && board;
    });
  }

  #click(square) {
    return this.tab.click(`#board [data-square="${square}"]`);
  }
}
