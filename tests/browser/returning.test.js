// What there is to come back to: the path with its characters, today's puzzle, and the large board's opening.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, amazons, bothWays, onServer } from "./setup.js";

const RUSSIAN = { ...PHONE, locale: "ru-RU", reducedMotion: "reduce" };

const rowsOf = (name) =>
  readFileSync(`crates/coach/data/${name}.tsv`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

const startOf = (visitor) =>
  visitor.page.evaluate(() => JSON.parse(sessionStorage.getItem("amazons.v3.learn")).state.game.start);

/** Plays White perfectly until the game is won. */
async function win(child) {
  for (let crosses = 0; !(await child.page.locator(".finale").count()); crosses += 2) {
    const [{ game } = { game: { moves: [] } }] = await child.stored();
    if (game.moves.length < crosses || game.outcome) {
      crosses -= 2;
      continue;
    }
    const position = crosses ? game.moves.join(" ") : "4q/5/5/5/Q4 w";
    await child.crosses(crosses);
    await child.tap(JSON.parse(amazons(["solve", "-", "--all", "--json"], position)).winning_moves[0]);
  }
}

onServer("returning", (world) => {
  test("a chapter ends in a game against a character, who speaks unless silenced", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.press("Учиться");
    await child.button(/^Задача дня/).waitFor();
    await child.inspect("learn-home");
    await child.press("Сыграть с Цыплёнком");
    await child.sees("Это моя первая игра");
    await child.inspect("character-start");
    await win(child);
    await child.sees("Вот подрасту");
    await child.inspect("character-loss");
    await child.press("К урокам");
    await child.sees("Клетки и центр: Чьи клетки");
    await child.button("Сыграть с Цыплёнком, есть победа").waitFor();

    await child.press("Сыграть с Зайцем");
    await child.sees("Скорей, скорей");
    await child.press("Настройки");
    await child.page.getByRole("radio", { name: "Молчат" }).check();
    await child.press("Закрыть");
    await child.page.locator(".player q").waitFor({ state: "detached" });
  });

  test("a game of the engine's is guessed move by move, and the opening has its page", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.press("Learn");
    await player.press("I know the rules");
    await player.sees("Squares and the centre: Whose squares");
    await player.inspect("learn-lessons");
    await player.press("Puzzles");
    await player.inspect("learn-puzzles");
    await player.press("The opening on 10×10");
    await player.sees("Stand near to more squares");
    await player.inspect("opening-advice");
    await player.press("Back");
    await player.press(/6×6, as White/);
    const moves = rowsOf("games")[0].slice(2);
    const guesses = (moves.length + 1) / 2;
    for (const [ply, note] of moves.entries()) {
      if (ply === 0) await player.press("Show");
      else if (ply % 2) await player.press("Next");
      else await player.tap(note.split(" ")[0]);
      await player.crosses(ply + 1);
      if (ply === 2) await player.inspect("guessed");
      if (ply !== 3) continue;
      await player.page.reload();
      await player.press("Tasks");
      await player.press(/^Today’s puzzle/);
      await player.press("Tasks");
      await player.press(/6×6, as White/);
      await player.sees("Guess the move: 3 of");
    }
    await player.sees(`You found ${guesses - 1} of ${guesses} moves`);
    await player.press("All tasks");
    await player.sees(`Found: ${guesses - 1} / ${guesses}`);
  });
});

bothWays("puzzles of the day and of the opening", (world) => {
  test("two people get the same puzzle on a day, and another on the next", async (t) => {
    const starts = [];
    for (const day of ["2031-05-06T01:00", "2031-05-06T23:00", "2031-05-07T01:00"]) {
      const child = await Visitor.arrive(t, world, RUSSIAN);
      await child.context.clock.setFixedTime(day);
      await child.press("Учиться");
      await child.press(/^Задача дня/);
      await child.sees("Найдите ход");
      starts.push(await startOf(child));
      await child.continueLearning();
      await child.sees("Урок 1 из");
    }
    assert.deepEqual([starts[0] === starts[1], starts[1] === starts[2]], [true, false]);
  });

  test("an opening's natural move is refused, and its solution is explained as an estimate", async (t) => {
    const [fen, , , solutions, tempting] = rowsOf("opening")[1];
    const link = `#v=1&fen=${fen.split(" ").slice(0, 2).join("_").replaceAll("*", "p")}&task=puzzle&n=0`;
    const player = await Visitor.arrive(t, world, PHONE, link);
    await player.sees("No win is proven here");
    await player.tap(tempting.split(" ")[0]);
    await player.sees("There was a better move");
    await player.sees(/The other side|The amazon/);
    await player.inspect(`opening-missed-${world.way}`);
    await player.press("Try again");
    await player.tap(solutions.split(" ")[0]);
    await player.sees("Solved!");
    await player.inspect(`opening-solved-${world.way}`);
    await player.press("Why?");
    await player.sees("The engine likes");
    await player.press("Next");
    await player.sees("seems clearly worse");
    await player.inspect(`opening-why-${world.way}`);
  });
});
