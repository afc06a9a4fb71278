// A class in Russian: a teacher's laptop, and children's phones.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Visitor, amazons, hosts, launch } from "./setup.js";

const LAPTOP = { ...DESKTOP, locale: "ru-RU", reducedMotion: "reduce" };
const CHILDS_PHONE = { ...PHONE, locale: "ru-RU", reducedMotion: "reduce" };

const world = {};
before(async () => Object.assign(world, { host: await hosts.server(), browser: await launch() }));
after(() => Promise.all([world.browser.close(), world.host.stop()]));

async function openClass(t) {
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  await teacher.press("Учителю");
  await teacher.inspect("class-home");
  await teacher.press("Новый класс");
  await teacher.page.locator(".qr path").waitFor();
  return { teacher, link: `#room=${(await teacher.page.locator(".code").innerText()).replace(/\D/g, "")}` };
}

async function follow(visitor, link) {
  await visitor.page.evaluate((hash) => (location.hash = hash), link);
  return visitor;
}

async function atTheDoor(t, link, where = world) {
  const child = await follow(await Visitor.arrive(t, where, CHILDS_PHONE), link);
  await child.page.locator("form.door").waitFor();
  return child;
}

async function knock(child, name) {
  await child.page.getByLabel("Ваше имя").fill(name);
  await child.press("Присоединиться");
  await child.sees("учитель вас впустит");
  return child;
}

async function joined(t, { teacher, link }, name) {
  const child = await knock(await atTheDoor(t, link), name);
  await teacher.press("Впустить новых (1)");
  await child.sees("Подождите здесь");
  return child;
}

async function aboutPupil(teacher, name, action) {
  await teacher.page.locator(".pupils button", { hasText: name }).click();
  await teacher.press(action);
}

/** The two children of a game that has just opened, White first. */
async function byColour(children) {
  await Promise.all(children.map((child) => child.sees(/Ваш ход|думает/)));
  return (await children[0].page.getByText("Ваш ход").count()) > 0 ? children : [...children].reverse();
}

test("a tournament with a game on paper, a blunder, a projector and its exports", async (t) => {
  const { teacher, link } = await openClass(t);
  const children = [await joined(t, { teacher, link }, "=Аня"), await joined(t, { teacher, link }, "<b>Боря")];
  await teacher.sees("Ученики: 2");
  await teacher.inspect("class-gathering");
  await teacher.press(/^Турнир, поле/);
  await teacher.pick("round-robin");
  await teacher.page.getByLabel("Две партии в туре").uncheck();
  await teacher.submit();

  const [white, black] = await byColour(children);
  await white.tap("a1-b2/b1");
  await black.crosses(1);
  await black.tap("e5-d4/e4");
  await white.crosses(2);
  await white.tap("b2-a1/b2");
  await teacher.sees("белые упустили выигрыш");
  const [window] = await Promise.all([teacher.context.waitForEvent("page"), teacher.press("На проектор")]);
  const projector = Object.assign(new Visitor(teacher.context, world), { page: window });
  await Promise.all([projector.crosses(3), black.crosses(3)]);
  for (const { page } of [projector, black]) assert.equal(await page.getByText("упустили").count(), 0);
  await window.close();
  await black.tap("d4-a4/a2");
  await teacher.sees("Турнир окончен");

  // A late arrival with no phone plays both on paper.
  await teacher.press("Добавить ученика без телефона");
  await teacher.page.getByLabel("Имя").fill("Вера");
  await teacher.submit();
  for (const round of [2, 3]) {
    await teacher.press("Следующий тур");
    await teacher.sees(`Тур ${round}`);
    await teacher.press("Результат");
    await teacher.press("Победа: Вера");
  }
  await teacher.sees("Турнир окончен");
  await teacher.inspect("class-tournament");
  assert.match(await teacher.page.locator(".standings tbody tr").first().innerText(), /^1\s+Вера\s+2\s+2/);
  await black.press("В класс");
  await black.page.locator(".standings .own").waitFor();
  await black.inspect("class-pupil");

  const csv = (await teacher.download("Для Excel (CSV)")).toString();
  assert.match(csv, /^\ufeffМесто;Имя;Очки;Партии;Бергер\n1;Вера;2;2;1\n/);
  assert.ok(csv.includes(";'=Аня;"));
  const printed = execFileSync("pdftotext", ["-", "-"], { input: await teacher.download("Напечатать") }).toString();
  assert.ok(printed.includes("<b>Боря") && printed.includes("Круговой турнир"));
  const sgf = amazons(["convert", "-", "--to", "sgf"], await teacher.download("Все партии (SGF)"));
  assert.equal(sgf.match(/RE\[/g).length, 3);
});

test("tasks, a lost seat, a closed door, next week, and the end of the class", async (t) => {
  const { teacher, link } = await openClass(t);
  const child = await joined(t, { teacher, link }, "Аня");
  await teacher.press("Раздать задачи");
  await teacher.submit();
  await teacher.press("Раздать позицию");
  await teacher.tap("d5 d4");
  await teacher.submit();
  await child.sees("Задание 2");
  await child.page.getByRole("button", { name: "Задача 1" }).first().click();
  await child.crosses(2);
  await child.tap("a1-e1/e4");
  await child.sees("Решено!");
  await teacher.page.getByRole("img", { name: "решено: 1" }).waitFor();
  await teacher.inspect("class-tasks");
  await child.press("Дальше");

  await teacher.press("Закрыть вход");
  await teacher.button("Открыть вход").waitFor();
  const newPhone = await atTheDoor(t, link);
  await newPhone.sees("Вход в класс закрыт");
  await newPhone.inspect("class-door");
  await aboutPupil(teacher, "Аня", "Личный код");
  await teacher.press("Скопировать ссылку");
  const pass = await teacher.takeLink();
  await follow(newPhone, pass);
  await newPhone.button("Задача 1, решено").waitFor();
  await child.sees("отключено от класса");
  await follow(child, pass);
  await child.sees("уже использован");
  await aboutPupil(teacher, "Аня", "Переименовать");
  await teacher.page.getByLabel("Имя").fill("Анна");
  await teacher.submit();
  await newPhone.sees("Анна");

  await teacher.press("Моя личная ссылка");
  await teacher.press("Скопировать ссылку");
  const privateLink = await teacher.takeLink();
  const nextWeek = await Visitor.arrive(t, world, LAPTOP);
  await nextWeek.page.evaluate((hash) => (location.hash = hash), privateLink);
  await nextWeek.sees("Ученики: 1");
  await nextWeek.menu("Удалить класс");
  await nextWeek.submit();
  await Promise.all([newPhone, teacher].map((each) => each.sees("с таким кодом нет")));
});

test("at a new address the class comes back with its games, and a second claim to a name waits", async (t) => {
  const lesson = await openClass(t);
  const { teacher, link } = lesson;
  const children = [await joined(t, lesson, "Аня"), await joined(t, lesson, "Боря")];
  await teacher.press("Составить пары");
  const [white, black] = await byColour(children);
  await white.tap("a1-b2/b1");
  await black.crosses(1);
  await black.menu("Сдаться");
  await black.submit();
  await teacher.page.locator(".seat.winner").waitFor();
  await Promise.all(children.map(({ page }) => page.close()));
  await teacher.press("Закрыть вход");

  const elsewhere = { ...world, host: { url: world.host.url.replace("127.0.0.1", "localhost") } };
  await teacher.press("Показать код");
  const [anya, borya, joker] = await Promise.all([0, 1, 2].map(() => atTheDoor(t, link, elsewhere)));
  await knock(anya, "аня");
  await knock(borya, "Боря");
  await knock(joker, "Бopя");
  await borya.inspect("class-waiting");
  assert.equal(await joker.page.getByText("Аня").count(), 0);
  await teacher.sees("это имя назвали двое");
  await teacher.inspect("class-knocks");
  await teacher.press("Вернуть на места (1)");
  await teacher.press(/^Боря · №2/);
  await teacher.press("Вернуть на место: Боря");
  await teacher.sees("может быть, это: Боря");
  await teacher.press(/^Отказать всем/);
  await joker.sees("Вас не впустили");
  for (const child of [anya, borya]) {
    await child.sees("Подождите здесь");
    await child.press("Партии");
    await child.page.locator(".card", { hasText: "Боря" }).waitFor();
  }
});

test("a child's private link in the teacher's browser costs her nothing", async (t) => {
  const lesson = await openClass(t);
  const { teacher } = lesson;
  const [child] = [await joined(t, lesson, "Аня"), await joined(t, lesson, "Боря")];
  await teacher.press("Составить пары");
  await child.sees(/Ваш ход|думает/);
  await child.menu("Продолжить на другом устройстве");
  await child.press("Скопировать ссылку");
  const second = await new Visitor(teacher.context, world).open(await child.takeLink());
  await second.sees(/Ваш ход|думает/);
  await teacher.page.reload();
  await teacher.sees("Ученики: 2");
  await second.press("Учителю");
  await second.press(/^Мой класс/);
  await second.sees("Ученики: 2");
});

test("a private link that is replaced stops working, and strangers go in one step", async (t) => {
  const lesson = await openClass(t);
  const { teacher, link } = lesson;
  await joined(t, lesson, "Аня");
  await teacher.press("Моя личная ссылка");
  await teacher.press("Скопировать ссылку");
  const thief = await follow(await Visitor.arrive(t, world, LAPTOP), await teacher.takeLink());
  await thief.sees("Ученики: 1");
  await teacher.press("Моя личная ссылка");
  await teacher.press("Сменить ссылку");
  await thief.sees("отключено от класса");
  await teacher.press("Закрыть");

  const join = (number) =>
    fetch(`${world.host.url}api/classes/${link.slice(-8)}/join`, {
      method: "POST",
      body: `{"name": "Гость ${number}"}`,
    });
  await Promise.all(Array.from({ length: 59 }, (_, number) => join(number + 100)));
  await teacher.press("Впустить новых (59)");
  await teacher.sees("Ученики: 60");
  await teacher.menu("Убрать нескольких");
  await teacher.submit();
  await teacher.sees("Ученики: 1");
});

test("the code follows the computer to another network, and she can pick another address", async (t) => {
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  const lan = (ip, kind) => ({ address: `http://${ip}:5959/`, adapter: "eth0", kind });
  let choices = [lan("10.1.4.17", "wired")];
  await teacher.context.route("**/api/address", (route) =>
    route.fulfill({
      headers: { "amazons-answer": "1" },
      json: { address: choices[0].address, choices, is_shared: true },
    }),
  );
  await teacher.page.reload();
  await teacher.press("Учителю");
  await teacher.press("Новый класс");
  const picture = teacher.page.locator(".qr path");
  const before = await picture.getAttribute("d");
  choices = [lan("192.168.137.1", "hotspot"), ...choices];
  await teacher.sees("192.168.137.1:5959");
  assert.notEqual(await picture.getAttribute("d"), before);
  await teacher.unfold();
  await teacher.page.getByLabel("К какой сети").selectOption({ index: 1 });
  await teacher.sees("10.1.4.17:5959");
  assert.equal(await picture.getAttribute("d"), before);
  await teacher.inspect("class-address");
});

test("while no phone gets through to the computer, the invitation says what to try", async (t) => {
  const teacher = await Visitor.arrive(t, world, LAPTOP);
  const choices = [{ address: "http://10.1.4.17:5959/", adapter: "eth0", kind: "wired" }];
  const json = { address: choices[0].address, choices, is_shared: true, is_unreached: true };
  await teacher.context.route("**/api/address", (route) => route.fulfill({ headers: { "amazons-answer": "1" }, json }));
  await teacher.page.reload();
  await teacher.press("Учителю");
  await teacher.press("Новый класс");
  await teacher.sees("10.1.4.17:5959");
  const advice = teacher.page.getByText("ни один телефон");
  assert.equal(await advice.count(), 0);
  await teacher.page.clock.setFixedTime(Date.now() + 60_000);
  await advice.waitFor();
  await teacher.inspect("class-unreached");
  json.is_unreached = false;
  await advice.waitFor({ state: "detached" });
});
