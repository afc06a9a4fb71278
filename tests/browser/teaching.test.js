// Teaching the paper game to children, in Russian, on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, Visitor, amazons, bothWays, hosts } from "./setup.js";

const RUSSIAN = { ...PHONE, locale: "ru-RU" };
const START = "....B ..... ..... ..... W....";
const EXAMPLE = "..... ...Bx ..... .W... .x...";

const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

bothWays("teaching", (world) => {
  test("the example, a wrong tap, undo and a reload", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.seesBoard(START);
    await child.sees("Ход белых.");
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
    await child.press("Три спора, 10");
    for (const [question, taps, answer] of [
      ["с которой вы только что ушли", "a1 c3 a1", "Можно. Клетка свободна"],
      ["шагнуть и не стрелять", "a1 b2 b2", "Каждый ход кончается выстрелом"],
      ["перепрыгнуть крестик", "a1 d4", "мешает крестик на C3"],
    ]) {
      await child.sees(question);
      await child.tap(taps);
      await child.sees(answer);
      await child.press("Дальше");
    }
    await child.page.reload();
    await child.press("Три спора, 12, пройден");
  });

  test("the kit is printed, and the same puzzles again as from the command line", async (t) => {
    const teacher = await Visitor.arrive(t, world, RUSSIAN);
    await teacher.press("Печать");
    await teacher.page.getByLabel("Номер набора").fill("59");
    const kit = textOf(await teacher.download("Скачать PDF"));
    for (const heading of ["Правила игры", "Вырежьте фишки", "Лист для партии", "Ответы"])
      assert.ok(kit.includes(heading), heading);
    await teacher.page.getByLabel("Задачи с ответами").check();
    await teacher.page.getByLabel("Адрес сайта").fill("");
    const sheet = await teacher.download("Скачать PDF");
    amazons(["print", "puzzles", "--seed", "59", "--lang", "ru", "-o", "target/sheet.pdf"]);
    assert.equal(textOf(sheet), textOf(readFileSync("target/sheet.pdf")));
  });

  test("a beginner beats level 1 within a few games, and makes the last move", async (t) => {
    const child = await Visitor.arrive(t, world, { ...RUSSIAN, reducedMotion: "reduce" });
    const squares = (selector) =>
      child.page.locator(`#board ${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
    const distance = (a, b) => Math.hypot(a.charCodeAt(0) - b.charCodeAt(0), a[1] - b[1]);
    const nearest = async (kind, aim) => {
      await child.page.locator(kind).first().waitFor();
      return (await squares(kind)).sort((a, b) => distance(a, aim) - distance(b, aim))[0];
    };
    // This child heads for the middle, and shoots as near to the enemy as it can.
    for (let game = 0; game < 6; game++) {
      await child.newGame("paper", "human", "1");
      for (let crosses = 2; !(await child.page.getByText("победили").count()); crosses += 2) {
        const [[own], [enemy]] = [await squares(".cell:has(.white)"), await squares(".cell:has(.black)")];
        await child.tap(own);
        await child.tap(await nearest(".landing", "c3"));
        await child.tap(await nearest(".aim", enemy));
        const over = (count) =>
          document.querySelectorAll("#board .arrow").length === count || /победили/.test(document.body.innerText);
        await child.page.waitForFunction(over, crosses);
      }
      if (await child.page.getByText("Белые победили").count()) return child.sees(/^Белые: [A-E]/);
    }
    assert.fail("six games lost");
  });

  test("a notebook position is set up, solved, and sent home", async (t) => {
    const teacher = await Visitor.arrive(t, world, RUSSIAN);
    await teacher.press("Разбор");
    await teacher.press("Расставить позицию");
    await teacher.press("Очистить");
    for (const [tool, squares] of [
      ["Крестик", "b1 e4"],
      ["Белые", "b2"],
      ["Чёрные", "d4"],
    ]) {
      await teacher.press(tool);
      await teacher.tap(squares);
    }
    await teacher.submit();
    await teacher.seesBoard(EXAMPLE);
    await teacher.sees("Доказано: выигрывают белые");
    await teacher.press("Выигрыш");
    await teacher.page.locator('[data-square="c3"] .wins').waitFor();
    assert.equal(await teacher.page.locator('[data-square="a1"] .loses').count(), 1);
    await teacher.press("Сохранить и отправить");
    const link = await teacher.page.getByLabel("Текст для копирования").inputValue();
    await (await Visitor.arrive(t, world, RUSSIAN, new URL(link).hash)).seesBoard(EXAMPLE);
  });

  test("the move that lost is shown, and tried again", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.newGame("paper", "human", "human");
    await child.tap("a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-a4/a2");
    await child.press("Разобрать партию");
    await child.sees("Партию решил ход 3, B2-A1/B2");
    await child.press("Переиграть отсюда");
    await child.seesBoard(EXAMPLE);
    await child.tap("b2-a2/a1");
    await child.sees("Нет, не B2-A2/A1");
    await child.tap("b2-c3/c4");
    await child.sees("Да, это хороший ход");
  });

  test("a printed puzzle's link opens the puzzle", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN, "#v=1&fen=3pq/3p1/5/5/Q4_w&task=puzzle&n=0");
    await child.sees("Белые начинают и выигрывают");
    await child.tap("a1-e1/e4");
    await child.sees("Решено!");
  });

  test("after one light visit it plays perfectly with no network", { skip: world.way !== "static" }, async (t) => {
    const host = await hosts.static();
    const child = await Visitor.arrive(t, { ...world, host }, RUSSIAN);
    await child.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const bytes = [...new Set(host.sent)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    t.diagnostic(`first load: ${bytes} bytes with gzip`);
    assert.ok(bytes <= 1_500_000);
    host.stop();
    await child.open();
    await child.newGame("paper", "best", "human");
    await child.crosses(1);
    await child.press("Разбор");
    await child.sees("Доказано: выигрывают белые");
  });
});
