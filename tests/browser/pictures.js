// Takes the pictures of the manual, into docs/pictures.

import { DESKTOP, PHONE, Visitor, hosts, launch } from "./setup.js";

const world = { host: await hosts.server(0, undefined, ["--lan"]), browser: await launch() };
const CHILDREN = ["Ученик 1", "Ученик 2", "Ученик 3", "Ученик 4"];

async function arrive(options, locale = "ru-RU") {
  const context = await world.browser.newContext({ ...options, locale, reducedMotion: "reduce" });
  return new Visitor(context, world).open();
}

function take({ page }, name) {
  return page.screenshot({ path: `docs/pictures/${name}.png` });
}

async function notebookGame(name, locale, why) {
  const player = await arrive(DESKTOP, locale);
  await player.paste("a1-c3/d4 e5-e3/d2 c3-d3/e4");
  await player.press(why);
  await player.sees("1/2");
  await take(player, name);
}

async function largeGame() {
  const player = await arrive(DESKTOP, "en-GB");
  await player.openRecord("d1-d7/g7 g10-g8/c4 j4-h6/h9 a7-c5/e3");
  await player.page.locator(".lines li b").nth(2).waitFor();
  await take(player, "game");
}

async function onOneComputer(teacher) {
  await teacher.tap("a1");
  await teacher.page.locator(".landing").first().waitFor();
  await take(teacher, "start");
  await teacher.press("Учителю");
  await teacher.pick("4");
  await teacher.sees("Занятие 4.");
  await take(teacher, "meetings");
  await teacher.page.locator(".course").getByRole("button", { name: "На проектор" }).click();
  for (const title of ["Пример: 1", "Пример: 2", "Пример: 3", "Пример: 4"]) {
    await teacher.sees(title);
    await teacher.page.keyboard.press("PageDown");
  }
  await teacher.sees("Занятие 4. В классе");
  await teacher.press("Ответ");
  await teacher.sees("Дверь — на");
  await take(teacher, "projector");
  await teacher.press("Обычный вид");
  await teacher.paste("5/3q*/5/1Q3/1*3 w");
  await teacher.page.locator(".lines li b").first().waitFor();
  await take(teacher, "analysis");
}

async function withPhones(teacher) {
  await teacher.press("Учителю");
  await teacher.press("Новый класс");
  const code = (await teacher.page.locator(".code").innerText()).replace(/\D/g, "");
  for (const name of CHILDREN) {
    const child = await arrive(PHONE);
    await child.page.evaluate((hash) => (location.hash = hash), `#room=${code}`);
    await child.page.getByLabel("Ваше имя").fill(name);
    await child.press("Присоединиться");
  }
  await teacher.sees(`Ждут у входа: ${CHILDREN.length}`);
  await take(teacher, "class");
  await teacher.press(/^Впустить новых/);
  await teacher.sees(`Ученики: ${CHILDREN.length}`);
  await teacher.press(/^Турнир, поле/);
  await teacher.pick("swiss");
  await teacher.submit();
  await teacher.button("Результат").waitFor();
  await take(teacher, "tournament");
  await teacher.press("Журнал");
  await teacher.press("Вставить домашние работы");
  const results = ["✓: 1, 2, 3, 4", "✓: 1\n±: 2\n✗: 4", "✓: 2, 3\n✗: 1"];
  const sent = results.map((marks, index) => `Амазонки · 4b · ${CHILDREN[index]}\nрешено: 0 / 4\n${marks}`);
  await teacher.dialog.locator("textarea").fill(sent.join("\n"));
  await teacher.press("В журнал");
  await teacher.sees("Где ошибается");
  await take(teacher, "register");
}

try {
  await notebookGame("notebook", "en-GB", "Why?");
  await notebookGame("notebook.ru", "ru-RU", "Почему?");
  await largeGame();
  const teacher = await arrive(DESKTOP);
  await onOneComputer(teacher);
  await withPhones(teacher);
} finally {
  await Promise.all([world.browser.close(), world.host.stop()]);
}
