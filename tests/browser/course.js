// A teacher's six weeks, as her guide has them. CHILDREN says how many have phones; one more plays on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Visitor, hosts, launch } from "./setup.js";

const LAPTOP = { ...DESKTOP, viewport: { width: 1366, height: 768 }, locale: "ru-RU", reducedMotion: "reduce" };
const CHILDS_PHONE = { ...PHONE, locale: "ru-RU", reducedMotion: "reduce" };
const NAMES = "Аня Боря Вера Глеб Даша Егор Женя Зоя Илья Катя Лёва Маша Никита Оля Петя Рита"
  .split(" ")
  .slice(0, Number(process.env.CHILDREN ?? 16));
/** Black traps White. */
const SHORTEST_GAME = ["a1-e1/d1", "e5-e2/d2"];

const world = {};
before(async () => Object.assign(world, { host: await hosts.server(), browser: await launch() }));
after(() => Promise.all([world.browser.close(), world.host.stop()]));

const textOf = (pdf) => execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf }).toString();

async function ask(call) {
  const body = JSON.stringify({ lang: "ru", ...call });
  return (await fetch(`${world.host.url}api/call`, { method: "POST", body })).json();
}

/** Gives the answer that the projector would show. */
async function solve(child, key) {
  const { state, view } = await ask({ call: "open", source: { lesson: key } });
  const { moves, jottings } = (await ask({ call: "play", state, request: { do: "answer" } })).state.cursor;
  await child.sees(view.task.title);
  if (view.task.choices.length > 0) await child.press(view.task.choices[jottings.choice]);
  else await child.tap(moves[0] ?? jottings.marked.join(" "));
  if (view.task.marks) await child.press("Готово");
  await child.sees("Верно!");
}

async function openMeeting(teacher, number) {
  const isInClass = await teacher.button("Занятия").count();
  await teacher.press(isInClass ? "Занятия" : "Учителю");
  await teacher.pick(String(number));
}

async function gather(t, teacher) {
  const code = (await teacher.page.locator(".code").innerText()).replace(/\D/g, "");
  const children = [];
  for (const name of NAMES) {
    const child = Object.assign(await Visitor.arrive(t, world, CHILDS_PHONE), { name });
    await child.page.evaluate((hash) => (location.hash = hash), `#room=${code}`);
    await child.page.getByLabel("Ваше имя").fill(name);
    await child.press("Присоединиться");
    children.push(child);
  }
  await teacher.press(`Впустить новых (${NAMES.length})`);
  await teacher.sees(`Ученики: ${NAMES.length}`);
  return children;
}

/** Every pair on phones plays both its games, and the teacher enters the score of the pair on paper. */
async function playRound(teacher, children) {
  await teacher.page.locator(".boards li").first().waitFor();
  const tiles = await teacher.page.locator(".boards li:not(.on-paper)").all();
  const pairs = await Promise.all(tiles.map((tile) => tile.locator(".seat").allInnerTexts()));
  for (const game of [0, 1]) {
    const play = async (names) => {
      const players = names.map((name) => children.find((child) => child.name === name));
      for (const [ply, move] of SHORTEST_GAME.entries()) {
        await players[(game + ply) % 2].sees("Ваш ход");
        await players[(game + ply) % 2].tap(move);
      }
      await players[0].crosses(2);
    };
    await Promise.all(pairs.map(play));
  }
  if (await teacher.page.locator(".on-paper").count()) await teacher.press(/^2:0/);
}

test("six meetings with phones, a projector, homework, a register and a tournament", async (t) => {
  const course = await ask({ call: "course" });
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  await teacher.press("Учителю");
  await teacher.sees("Занятие 1. Шаг, выстрел, ловушка");
  await teacher.inspect("course-home");
  await teacher.page.getByText("План на 45 минут").click();
  await teacher.inspect("course-plan");
  assert.match(textOf(await teacher.download("Печать")), /Занятие 1\. Дома: ответы/);
  await teacher.press("Новый класс");
  const children = await gather(t, teacher);
  const [quick, slow] = children;
  await teacher.press("Добавить ученика без телефона");
  await teacher.dialog.getByLabel("Имя").fill("李明");
  await teacher.submit();

  for (const [index, { classwork }] of course.entries()) {
    await openMeeting(teacher, index + 1);
    await teacher.press("Раздать классу");
    const title = `Занятие ${index + 1}. ${index === course.length - 1 ? "Проверка" : "В классе"}`;
    await teacher.sees(title);
    const work = async (child) => {
      await child.sees(title);
      await child.page.getByRole("button", { name: "Задача 1", exact: true }).first().click();
      const isWhole = child === quick || (child !== slow && NAMES.length > 3);
      if (child === slow && index === 3) {
        await child.tap("a5");
        await child.sees("Эту клетку можно обойти");
      }
      for (const key of classwork.problems.slice(0, isWhole ? undefined : 1)) {
        await solve(child, key);
        if (child === quick && process.env.SCREENSHOTS) await child.inspect(`problem-${key}`);
        await child.press(isWhole ? "Дальше" : "В класс");
      }
    };
    await Promise.all(children.map(work));
  }

  await openMeeting(teacher, 4);
  await teacher.press("Задать на дом");
  await teacher.sees("Задание появилось на странице класса");
  await teacher.press("Скопировать");
  const link = await teacher.takeLink();
  await quick.page.evaluate((hash) => (location.hash = hash), link);
  await solve(quick, course[3].homework.problems[0]);
  const atHome = await Visitor.arrive(t, world, CHILDS_PHONE, link);
  await solve(atHome, course[3].homework.problems[0]);
  await atHome.press("Дальше");
  await atHome.press("D2-A2/C2");
  await atHome.inspect("problem-wrong");
  await atHome.page.getByRole("button", { name: /Отправить/ }).click();
  await atHome.page.getByLabel("Ваше имя").fill("боря");
  const sent = await atHome.dialog.locator(".comment").innerText();
  assert.match(sent, /✓ с первого раза: № 1\n✗ не получилось: № 2\n○ ещё не решали: № 3, 4/);

  await teacher.press(/^Мой класс/);
  await teacher.page.getByRole("button", { name: "Поставить отметки: 李明" }).first().click();
  for (const number of [1, 2, 3, 3]) await teacher.dialog.getByRole("button", { name: `${number}:` }).click();
  await teacher.inspect("course-marks");
  await teacher.submit();
  await teacher.page.getByRole("img", { name: /: 1, 2$/ }).scrollIntoViewIfNeeded();
  await teacher.inspect("course-marked");
  await teacher.press("Журнал");
  await teacher.press("Вставить домашние работы");
  const chat = [`Мама Бори: ${sent}`, "Мама Бори: Спасибо!", `Папа: ${sent.replace("боря", "Незнакомец")}`];
  await teacher.dialog.locator("textarea").fill(chat.map((message) => `[12.01 18:05] ${message}`).join("\n"));
  await teacher.dialog
    .getByLabel(/Незнакомец ·/)
    .last()
    .selectOption({ label: "Пропустить" });
  await teacher.inspect("course-paste");
  await teacher.press("В журнал");
  await teacher.sees("не спешите со стеной (ошибки в 1 из 1)");
  await teacher.inspect("course-register");
  const rows = (await teacher.download("Для Excel (CSV)")).toString().split("\n");
  assert.deepEqual(rows.slice(1, 3), [
    "Аня;✓;6;6;6;6;6;6;1;",
    "Боря;✓;1;1;1;1;1;1;1;не спешите со стеной (ошибки в 1 из 1), дверь (ошибки в 1 из 2)",
  ]);
  assert.match(textOf(await teacher.download("Напечатать")), /Где ошибается/);
  await teacher.press("Закрыть");
  await teacher.sees("вместо них напечатано «?»: 李明");

  // Wherever in the page a child has wandered to, the game opens.
  await slow.press("Играть");
  await slow.page.reload();
  await slow.cell("a1").waitFor();
  await teacher.press(/^Турнир, поле/);
  await teacher.pick("swiss");
  await teacher.submit();
  await teacher.page.locator(".boards li").first().waitFor();
  await teacher.inspect("course-pairs");
  const { y, height } = await teacher.page.locator(".boards").boundingBox();
  assert.ok(y + height <= LAPTOP.viewport.height);
  for (const round of [1, 2, 3]) {
    if (round > 1) await teacher.press("Следующий тур");
    await teacher.sees(`Тур ${round}`);
    await playRound(teacher, children);
  }
  await teacher.inspect("course-end");
  const diplomas = textOf(await teacher.download("Грамоты"));
  assert.ok(NAMES.every((name) => diplomas.includes(name)) && diplomas.includes("за 1-е место"));
});

test("the projector has the sheet's numbers, gives reasons, obeys a clicker, and wipes its pen", async (t) => {
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  await openMeeting(teacher, 2);
  await teacher.page.locator(".course").getByRole("button", { name: "На проектор" }).click();
  await teacher.sees("Пример: 1 / 3");
  await teacher.press("Рисовать");
  await teacher.page.locator(".pen").click();
  await teacher.page.locator(".pen path").waitFor({ state: "attached" });
  for (const [key, title] of [
    ["PageDown", "Пример: 2 / 3"],
    ["PageUp", "Пример: 1 / 3"],
    ["ArrowRight", "Пример: 2 / 3"],
    ["ArrowRight", "Пример: 3 / 3"],
    ["PageDown", "Занятие 2. В классе · 1 из 6"],
    ["PageDown", "2 из 6"],
  ]) {
    await teacher.page.keyboard.press(key);
    await teacher.sees(title);
    assert.equal(await teacher.page.locator(".pen path").count(), 0);
  }
  await teacher.page.keyboard.press("ArrowDown");
  await teacher.sees("Щель была между крестиками");
  await teacher.inspect("course-projector");
});

test("a tournament is printed from a list of names", async (t) => {
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  await teacher.press("Учителю");
  await teacher.pick("tournament");
  await teacher.page.getByLabel("Имена").fill("1. Аня\n2. Боря\n3. аня");
  await teacher.press("Скачать PDF");
  await teacher.sees("Строка 3: аня в списке уже есть");
  await teacher.page.getByLabel("Имена").fill("1. Аня\n2. Боря\n3. Вера");
  const text = textOf(await teacher.download("Скачать PDF"));
  await teacher.inspect("course-tournament");
  assert.deepEqual([text.match(/Тур \d/g).length, text.match(/Грамота/g).length], [3, 3]);
});
