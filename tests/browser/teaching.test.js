// Teaching the paper game to children, in Russian, on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, Visitor, amazons, bothWays } from "./setup.js";

const RUSSIAN = { ...PHONE, locale: "ru-RU" };
const START = "....B ..... ..... ..... W....";
const EXAMPLE = "..... ...Bx ..... .W... .x...";

const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

/** After a win over the first character: the ladder remembers it, and the next one is a tap away. */
async function climb(child) {
  await child.press("Следующий соперник");
  await child.seesBoard(START);
  await child.sees("Заяц Прыг");
  await child.page.reload();
  await child.press("Новая игра");
  await child.page.getByRole("radio", { name: "Цыплёнок Пик, уровень 1, есть победа", exact: true }).waitFor();
  assert.ok(await child.page.getByRole("radio", { name: "Заяц Прыг, уровень 2", exact: true }).isChecked());
  await child.pick("standard");
  await child.page.getByRole("radio", { name: "Цыплёнок Пик, уровень 1", exact: true }).waitFor();
}

bothWays("teaching", (world) => {
  test("the example, a wrong tap, undo and a reload", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.seesBoard(START);
    await child.sees("кому некуда пойти, тот проиграл");
    await child.newGame("paper", "human", "human");
    await child.tap("a1 c1");
    await child.press("Отмена");
    await child.tap("a1-b2/b1 e5-d4/e4 b2-a1/b2");
    await child.crosses(3);
    await child.press("Назад");
    await child.seesBoard(EXAMPLE);
    await child.page.reload();
    await child.seesBoard(EXAMPLE);
  });

  test("the three disputes are answered on the board, and remembered", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.press("Учиться");
    await child.press(/^Три спора/);
    for (const [question, taps, answer] of [
      ["с которой вы только что ушли", "a1 c3 a1", "Можно. Клетка свободна"],
      ["шагнуть и не стрелять", "a1 b2 b2", "Каждый ход кончается выстрелом"],
      ["перепрыгнуть крестик", "a1 d4", "Крестик придётся обойти"],
    ]) {
      if (await child.button("Дальше").count()) await child.press("Дальше");
      await child.sees(question);
      await child.tap(taps);
      await child.sees(answer);
    }
    await child.button("Три спора, 3, пройден").waitFor();
    await child.page.reload();
    await child.press("Три спора, пройдено: 3 / 3");
  });

  test("the kit is printed, and the same puzzles again as from the command line", async (t) => {
    const teacher = await Visitor.arrive(t, world, RUSSIAN);
    await teacher.press("Учителю");
    await teacher.unfold();
    await teacher.page.getByLabel("Код листа").fill("59");
    const kit = textOf(await teacher.download("Скачать PDF"));
    for (const heading of ["Правила игры", "Вырежьте фишки", "Лист для партии", "Код листа: 59-12-"])
      assert.ok(kit.includes(heading), heading);
    assert.ok(!kit.includes("Ответы") && textOf(await teacher.download("Скачать ответы")).includes("Ответы"));
    await teacher.pick("puzzles");
    await teacher.page.getByLabel("Адрес сайта").fill("");
    const sheet = await teacher.download("Скачать PDF");
    amazons(["print", "puzzles", "--seed", "59", "--no-answers", "--lang", "ru", "-o", "target/sheet.pdf"]);
    assert.equal(textOf(sheet), textOf(readFileSync("target/sheet.pdf")));
  });

  test("a beginner beats level 1 within a few games, and goes up the ladder", async (t) => {
    const child = await Visitor.arrive(t, world, { ...RUSSIAN, reducedMotion: "reduce" });
    const squares = (selector) =>
      child.page.locator(`#board ${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
    const distance = (a, b) => Math.hypot(a.charCodeAt(0) - b.charCodeAt(0), a[1] - b[1]);
    const nearest = async (kind, aim) => {
      await child.page.locator(kind).first().waitFor();
      return (await squares(kind)).sort((a, b) => distance(a, aim) - distance(b, aim))[0];
    };
    // This child heads for the middle, and shoots as near to the enemy as it can.
    for (let game = 0; game < 12; game++) {
      await child.newGame("paper", "human", "1");
      for (let crosses = 2; !(await child.page.locator(".finale").count()); crosses += 2) {
        const [[own], [enemy]] = [await squares(".cell:has(.white)"), await squares(".cell:has(.black)")];
        await child.tap(own);
        await child.tap(await nearest(".landing", "c3"));
        await child.tap(await nearest(".aim", enemy));
        const over = (count) =>
          document.querySelectorAll("#board .arrow").length === count || document.querySelector(".finale");
        await child.page.waitForFunction(over, crosses);
      }
      if (await child.page.getByText("Вы победили!").count()) return climb(child);
    }
    assert.fail("twelve games lost");
  });

  test("a notebook position is set up, solved, and sent home", async (t) => {
    const teacher = await Visitor.arrive(t, world, RUSSIAN);
    await teacher.press("Разбор");
    await teacher.press("Расставить фигуры");
    await teacher.press("Очистить");
    for (const [tool, squares] of [
      ["arrow", "b1 e4"],
      ["white", "b2"],
      ["black", "d4"],
    ]) {
      await teacher.pick(tool);
      await teacher.tap(squares);
    }
    await teacher.submit();
    await teacher.seesBoard(EXAMPLE);
    await teacher.sees("Доказано: выигрывают белые");
    await teacher.press("Выигрыш");
    await teacher.page.locator('[data-square="c3"] .wins').waitFor();
    assert.equal(await teacher.page.locator('[data-square="a1"] .loses').count(), 1);
    const child = await Visitor.arrive(t, world, RUSSIAN, await teacher.link(/^Решить/));
    await child.seesBoard(EXAMPLE);
    await child.sees("Ход белых. Найдите ход, который выигрывает");
  });

  test("the move that lost is shown, and tried again", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.newGame("paper", "human", "human");
    await child.tap("a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-a4/a2");
    await child.press("Разобрать");
    await child.sees("Партию решил ход 3, B2-A1/B2");
    await child.press("Переиграть отсюда");
    await child.seesBoard(EXAMPLE);
    await child.tap("b2-a2/a1");
    await child.sees("Этот ход проигрывает");
    await child.press("Ещё раз");
    await child.tap("b2-c3/c4");
    await child.sees("Да, это хороший ход");
  });

  test("a printed puzzle's link opens the puzzle", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN, "#v=1&fen=3pq/3p1/5/5/Q4_w&task=puzzle&n=0");
    await child.sees("Ход белых.");
    await child.tap("a1-e1/e4");
    await child.sees("Решено!");
  });
});
