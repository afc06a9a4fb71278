// A child is shown why, puzzles follow her success, and homework goes out and comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, amazons, bothWays, onServer } from "./setup.js";

const RUSSIAN = { ...PHONE, locale: "ru-RU", reducedMotion: "reduce" };
const EXAMPLE = "..... ...Bx ..... .W... .x...";
const EXAMPLE_PUZZLE = "#v=1&fen=5/3qp/5/1Q3/1p3_w&task=puzzle&n=0";

const cursorOf = (visitor) => visitor.page.evaluate(() => JSON.parse(sessionStorage.getItem("amazons.v3.learn")).state);

/** The puzzle on the board, once it is another than `last`, with its winning moves. */
async function nextPuzzle(child, last) {
  const isNew = (start) => {
    const open = JSON.parse(sessionStorage.getItem("amazons.v3.learn"));
    return open?.state.cursor.task.puzzle && open.state.game.start !== start;
  };
  await child.page.waitForFunction(isNew, last?.start);
  const { game, cursor } = await cursorOf(child);
  const wins = JSON.parse(amazons(["solve", game.start, "--all", "--json"])).winning_moves;
  return { start: game.start, wins, ...cursor.task.puzzle };
}

async function solve(child, puzzle) {
  await child.tap(puzzle.wins[0]);
  await child.sees("Решено!");
}

onServer("learning", (world) => {
  test("a wrong move is punished on the board, and explained against any defence", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN, EXAMPLE_PUZZLE);
    await child.tap("b2-a1/b2");
    await child.sees("Этот ход проигрывает.");
    await child.sees("это ловушка");
    await child.page.reload();
    await child.sees("это ловушка");
    await child.inspect("punished");
    await child.press("Ещё раз");
    await child.seesBoard(EXAMPLE);

    await child.tap("b2-a3/a1");
    await child.press("Почему?");
    await child.sees("Почему этот ход проигрывает");
    await child.inspect("why");
    await child.page.reload();
    await child.press("Дальше");
    await child.sees("Надо было шагнуть");
    await child.page.locator(".room-white").first().waitFor();
    await child.inspect("why-better");
    await child.press("Попытка 1");
    await child.sees("Белые пробуют спастись так.");
    await child.press("Назад");
    await child.sees("Чёрные отвечают так.");
    await child.tap("a3-a4/a5");
    await child.sees("Белые пробуют спастись так.");
    await child.press("Дальше");
    await child.crosses(6);
    await child.inspect("why-proof");
    await child.page.goBack();
    await child.press("Ещё раз");
    await child.seesBoard(EXAMPLE);
  });

  test("hints climb from the idea to the move, and the way to win is one tap from the lessons", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN, EXAMPLE_PUZZLE);
    await child.press("Подсказка");
    await child.sees("Подумайте о центре");
    await child.press("Подсказка");
    await child.sees("C3");
    await child.inspect("hint");
    await child.press("Учиться");
    await child.press("Как выигрывать");
    await child.sees("Счёт после ответа");
    await child.page.reload();
    await child.sees("Это советы, а не гарантия");
    await child.inspect("strategy");
  });

  test("a finished lesson says so after a reload and in another language", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.press("Учиться");
    await child.press(/^Кому не хватит ходов/);
    await child.press("Кому не хватит ходов, 2");
    await child.sees("Ходов поровну");
    await child.tap("a2");
    await child.page.locator(".room-white").first().waitFor();
    await child.inspect("equal");
    await child.page.reload();
    await child.sees("Ходов не хватит белой.");
    await child.press("Настройки");
    await child.pick("en");
    await child.press("Close");
    await child.sees("The white one runs out first.");
    await child.button("Who runs out first, done: 1 / 4").waitFor();
  });

  test("puzzles follow the rating, count once, and come back if failed", async (t) => {
    const child = await Visitor.arrive(t, world, RUSSIAN);
    await child.goToPuzzles();
    await child.press("Решать задачи");
    let puzzle = await nextPuzzle(child);
    assert.equal(puzzle.grade, 1);
    await solve(child, puzzle);
    await child.sees("Рейтинг в задачах: 1077");
    await child.page.reload();
    await child.press("Сначала");
    await solve(child, puzzle);
    await child.button("Сложность 1, решено: 1").waitFor();
    await child.sees("Рейтинг в задачах: 1077");
    await child.press("Сложность 3, решено: 0");
    const seen = [];
    for (let count = 0; count < 5; count++) {
      seen.push((puzzle = await nextPuzzle(child, puzzle)));
      if (count < 4) await child.press("Пропустить");
    }
    assert.deepEqual([...new Set(seen.map(({ grade }) => grade))], [3]);
    assert.equal(puzzle.start, seen[0].start);
    await child.sees("Эта задача уже была");
    await child.press("выстрел назад");
    puzzle = await nextPuzzle(child, puzzle);
    assert.equal(puzzle.theme, "shoot-back");
    for (let count = 0; count < 4; count++) {
      await child.press("Пропустить");
      puzzle = await nextPuzzle(child, puzzle);
      await child.press("выстрел назад");
      puzzle = await nextPuzzle(child, puzzle);
    }
    await child.press("Партии");
    await child.press("Мои успехи");
    await child.sees("Хуже всего даётся: выстрел назад");
    await child.inspect("weakest");
    await child.press("Потренироваться");
    assert.equal((await nextPuzzle(child, puzzle)).theme, "shoot-back");
  });

  test("the projector hides the answer until it is asked for, and takes drawing", async (t) => {
    const teacher = await Visitor.arrive(t, world, { ...DESKTOP, locale: "ru-RU" }, "#v=1&fen=5/3qp/5/1Q3/1p3_w&n=0");
    await teacher.sees("Доказано");
    await teacher.menu("На проектор");
    await teacher.press("Рисовать");
    assert.equal(await teacher.page.locator(".chance-bar, .strokes *, header:visible").count(), 0);
    const { x, y, width } = await teacher.cell("b2").boundingBox();
    await teacher.page.mouse.move(x + width / 2, y + width / 2);
    await teacher.page.mouse.down();
    await teacher.page.mouse.move(x + 2 * width, y - width, { steps: 4 });
    await teacher.page.mouse.up();
    await teacher.press("Ответ");
    await teacher.page.locator(".strokes .target").waitFor({ state: "attached" });
    assert.equal(await teacher.page.locator(".pen path").count(), 1);
    await teacher.inspect("projector");
    await teacher.press("Стереть");
    assert.equal(await teacher.page.locator(".pen path").count(), 0);
    await teacher.press("Обычный вид");
    await teacher.sees("Доказано");
  });

  test("a phone on its side keeps the next step in view", async (t) => {
    const child = await Visitor.arrive(t, world, { ...RUSSIAN, viewport: { width: 640, height: 360 } });
    await child.press("Учиться");
    await child.press(/^Кому не хватит ходов/);
    await child.press("Кому не хватит ходов, 4");
    await child.sees("Постройте такую стену");
    await child.tap("c5-d4/d3");
    await child.sees("Поровну, но");
    await child.inspect("sideways");
    const { y, height } = await child.page.locator("#controls .primary").boundingBox();
    assert.ok(y + height <= 360);
  });
});

bothWays("homework", (world) => {
  test("a sheet goes home as one link, and comes back as a result", async (t) => {
    const teacher = await Visitor.arrive(t, world, { ...DESKTOP, locale: "ru-RU" });
    await teacher.press("Учителю");
    await teacher.pick("puzzles");
    await teacher.page.getByLabel("Сколько задач").fill("2");
    await teacher.page.getByLabel("Тема").selectOption("trap");
    await teacher.page.waitForFunction(() =>
      /-2-01\d$/.test(document.querySelector(".sheet-fields [type=text]").value),
    );
    const code = await teacher.page.getByLabel("Код листа").inputValue();
    await teacher.page.reload();
    await teacher.page.locator(".preview[aria-busy=false] img").waitFor();
    assert.equal(await teacher.page.getByLabel("Код листа").inputValue(), code);
    await teacher.inspect("sheet");
    await teacher.press("Ссылка на домашнее задание");
    await teacher.sees("Дома эта ссылка сама не откроется");
    await teacher.press("Скопировать");
    const link = await teacher.takeLink();

    const child = await Visitor.arrive(t, world, RUSSIAN, link);
    const first = await nextPuzzle(child);
    await solve(child, first);
    await child.page.close();
    await child.open(link);
    await child.sees("Задание для вас: 2 / 2");
    await child.press("Результат");
    await child.page.getByLabel("Ваше имя").fill("Маша <b>");
    await child.press("Скопировать");
    await child.inspect("result");
    const result = await child.dialog.locator("textarea").inputValue();
    assert.equal(result, `Амазонки · ${code} · Маша <b>\nрешено: 1 / 2\n✓ с первого раза: № 1\n○ ещё не решали: № 2`);

    await child.page.keyboard.press("Escape");
    const last = await nextPuzzle(child, first);
    const moves = [
      ...amazons(["perft", "1", "--position", last.start, "--divide"]).matchAll(/\w\d-\w\d\/\w\d/g),
    ].flat();
    await child.tap(moves.find((move) => !last.wins.includes(move.toLowerCase())).toLowerCase());
    await child.button("Ещё раз").waitFor();
    await child.inspect("last-missed");
    await child.press("Результат");
    await child.sees("не получилось: № 2");
  });
});
