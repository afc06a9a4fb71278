// Every screen at each size: accessible, with the whole board and what is said of it in sight together.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, Visitor, hosts, launch } from "./setup.js";

const world = {};
before(async () => Object.assign(world, { host: await hosts.server(), browser: await launch() }));
after(() => Promise.all([world.browser.close(), world.host.stop()]));

/** `least` is the share of the screen's shorter side that the squares of a game must fill. */
const DEVICES = {
  "phone-ru-light": { ...PHONE, viewport: { width: 360, height: 560 }, locale: "ru-RU", least: 0.85 },
  "sideways-ru-dark": {
    ...PHONE,
    viewport: { width: 640, height: 360 },
    locale: "ru-RU",
    colorScheme: "dark",
    least: 0.85,
  },
  "tablet-en-dark": { viewport: { width: 768, height: 1024 }, colorScheme: "dark", least: 0.85 },
  "laptop-ru-light": { viewport: { width: 1280, height: 800 }, locale: "ru-RU", least: 0.85 },
  "projector-en-light": { viewport: { width: 1920, height: 1080 }, least: 0.9 },
};

/** Runs in the page. */
function isAllInSight() {
  const buttons = document.querySelector("#controls");
  const floor = getComputedStyle(buttons).position === "fixed" ? buttons.getBoundingClientRect().top : innerHeight;
  return ["#board .grid", "#words"].every((selector) => {
    const { top, bottom, left, right } = document.querySelector(selector).getBoundingClientRect();
    return top >= -1 && left >= 0 && bottom <= floor + 1 && right <= innerWidth;
  });
}

for (const [name, { least, ...options }] of Object.entries(DEVICES)) {
  test(name, async (t) => {
    const player = await Visitor.arrive(t, world, { ...options, reducedMotion: "reduce" });
    const view = async (title, ready) => {
      await player.page.locator(ready).first().waitFor();
      if (await player.page.locator("#board").isVisible()) await player.page.waitForFunction(isAllInSight);
      await player.inspect(`${name}-${title}`);
    };
    const form = async (title, opened) => {
      await opened;
      await player.dialog.waitFor();
      await player.inspect(`${name}-${title}`);
      await player.page.keyboard.press("Escape");
    };
    const fills = async () => {
      const { width } = await player.page.locator("#board .grid").boundingBox();
      assert.ok(width >= least * Math.min(options.viewport.width, options.viewport.height), `${width} px`);
    };

    await view("start", ".goal");
    await fills();
    await player.newGame("paper", "human", "human");
    await player.tap("a1-b2/b1 e5-d4/e4 b2 a1");
    await player.press(/^(Wins|Выигрыш)$/);
    await view("aiming", ".loses");
    await player.press(/^(Wins|Выигрыш)$/);
    await player.tap("b2 d4-a4/a2");
    await view("end", ".finale");
    assert.equal(await player.page.locator(".celebration, .flying").count(), 0);
    await player.press(/^(Review|Разобрать)$/);
    await view("review", ".verdict.bad");
    await player.button(/^(Why|Почему)\?$/).waitFor();
    const isLaptop = options.viewport.width >= 1280;
    for (const part of ["#controls", ...(isLaptop ? [".lines", ".graph", ".move-list"] : [])]) {
      const { y, height } = await player.page.locator(part).boundingBox();
      assert.ok(y + height <= options.viewport.height, part);
    }
    await form("more", player.press(/^(More|Ещё)$/));
    await form("share", player.menu(/^(Share|Поделиться)$/));
    await form("editor", player.menu(/^(Set up a position|Расставить фигуры)$/));
    await form("import", player.menu(/^(Open a record|Открыть запись)/));
    await player.press(/^(Play|Играть)$/);
    await form("new", player.menu(/^(New game|Новая игра)$/));
    await form("rules", player.menu(/^(Rules|Правила)$/));
    await form("settings", player.press(/^(Settings|Настройки)$/));

    await player.newGame("standard", "human", "4", () => player.tick(/^(With a clock|С часами)$/));
    await player.tap("g1-g6/e8");
    await player.crosses(2);
    await view("standard", ".chequered");
    await fills();
    await player.press(/^(Territory|Чьи клетки)$/);
    await view("territory", ".owner-white");
    await player.press(/^(Analyse|Разбор)$/);
    await view("analyse", ".strokes .head");
    await player.press(/^(Learn|Учиться)$/);
    await player.press(/^(Lessons|Уроки)$/);
    await player.press(/^(Whose squares|Чьи клетки),/);
    await player.press(/^(Whose squares|Чьи клетки), 3$/);
    await player.crosses(9);
    await player.tap("b3-a4/a5");
    await view("lesson", "#messages .setback");
    await player.press(/^(Games|Партии)$/);
    await view("games", ".card");
    await player.press(/^(Teacher|Учителю)$/);
    await view("print", ".printing");
  });
}
