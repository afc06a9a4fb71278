// Starts Chromium and the two ways to run the page. They need `cargo build --release` and `cargo xtask site`.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { after, before, describe } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROGRAM = resolve(process.env.AMAZONS ?? "target/release/amazons");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** The first that is installed is taken. The headless shell needs little more than half the work of the others. */
const BROWSERS = ["chromium-headless-shell", "chromium", "google-chrome"];
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function amazons(args, input = "") {
  return execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe" });
}

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** A new folder for a server's games, which goes when the tests end. */
function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "amazons-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const hosts = {
  async server(port = 0, data = dataFolder(), options = []) {
    const args = ["serve", "--no-open", "--port", String(port), "--data", data, ...options];
    const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "ignore"] });
    const [url, ownersLink] = String(await once(child.stdout, "data")).match(/http\S+/g);
    const end = (signal) => child.kill(signal) && once(child, "exit");
    return {
      url,
      owner: new URL(ownersLink).hash,
      data,
      pid: child.pid,
      stop: () => end("SIGTERM"),
      crash: () => end("SIGKILL"),
    };
  },

  async static() {
    const base = "/some/class/";
    const sent = [];
    const server = createServer((request, response) => {
      const file = join("target/site", request.url.slice(base.length) || "index.html");
      if (!request.url.startsWith(base) || !existsSync(file)) return response.writeHead(404).end();
      sent.push(file);
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(readFileSync(file));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => server.close().closeAllConnections();
    return { url: `http://127.0.0.1:${server.address().port}${base}`, sent, stop };
  },
};

/** Declares the same tests for each way to run. They get `{ way, host, browser }`, filled in before they start. WAY picks one. */
export function bothWays(title, declare, ways = Object.keys(hosts)) {
  for (const way of ways.filter((each) => each === (process.env.WAY ?? each))) {
    describe(`${title} (${way})`, () => {
      const world = { way };
      before(async () => Object.assign(world, { host: await hosts[way](), browser: await launch() }));
      after(() => Promise.all([world.browser.close(), world.host.stop()]));
      declare(world);
    });
  }
}

/** For tests of the page's own doings, which do not depend on where the controller runs. */
export function onServer(title, declare) {
  bothWays(title, declare, ["server"]);
}

/** The options for a browser in which an earlier release has stored these values. */
export function withStorage({ host }, entries) {
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  return { ...DESKTOP, storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] } };
}

/** What a release has stored, as text. */
export function storageSample(name) {
  const sample = JSON.parse(readFileSync(`crates/amazons/tests/samples/browser-storage-${name}.json`));
  const asText = ([key, value]) => [key, name === "v2" ? value : JSON.stringify(value)];
  return Object.fromEntries(Object.entries(sample.localStorage ?? sample).map(asText));
}

/** A slow machine must not fail a test. In milliseconds. */
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** A person at the page. Any script error, policy violation or request to another host fails their test. */
export class Visitor {
  static async arrive(t, world, options, hash = "") {
    const context = await world.browser.newContext({ locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE);
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().stack));
    context.on("console", (message) => /Content Security/.test(message.text()) && problems.push(message.text()));
    const isOwn = (url) => new URL(url).origin === new URL(world.host.url).origin;
    context.on("request", (request) => isOwn(request.url()) || problems.push(request.url()));
    t.after(async () => {
      const last = process.env.SCREENSHOTS && context.pages()[0];
      if (last)
        await last.screenshot({ path: join(process.env.SCREENSHOTS, `end-${t.name.replace(/\W+/g, "-")}.png`) });
      await context.close();
      assert.deepEqual(problems, []);
    });
    return new Visitor(context, world).open(hash);
  }

  constructor(context, world) {
    Object.assign(this, { context, world });
  }

  async open(hash = "") {
    this.page = await this.context.newPage();
    await this.page.goto(this.world.host.url + hash);
    await this.cell("a1").waitFor();
    return this;
  }

  anotherTab() {
    return new Visitor(this.context, this.world).open();
  }

  cell(square) {
    return this.page.locator(`[data-square="${square}"]:visible`).last();
  }

  async tap(squares) {
    for (const square of squares.split(/[ /-]/)) await this.cell(square).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
  }

  press(name) {
    return this.button(name).click();
  }

  /** Chooses something under "More". */
  async menu(name) {
    await this.press(/^(More|Ещё)$/);
    await this.press(name);
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** Opens the folded part of a form, unless it is open. */
  async unfold() {
    const summary = this.page.locator("summary").last();
    if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
  }

  /** Picks a radio button by its value. */
  async pick(value) {
    await this.page.locator(`input[type=radio][value="${value}"]`).last().check();
  }

  async tick(label) {
    await this.page.getByLabel(label).check();
  }

  /** The part after the address of the link that one of the offers under "Share" gives. */
  async link(offer) {
    await this.menu(/^(Share|Поделиться)$/);
    await this.press(offer);
    return this.takeLink();
  }

  async takeLink() {
    const link = await this.dialog.locator("textarea:visible").inputValue();
    await this.press(/^(Close|Закрыть)$/);
    return new URL(link).hash;
  }

  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async openRecord(text) {
    await this.press("Analyse");
    await this.menu(/^Open a record/);
    await this.dialog.locator("textarea").fill(text);
    await this.submit();
  }

  async resign() {
    await this.menu("Resign");
    await this.submit();
  }

  /** The games on the disk without their studies, the oldest first. */
  async stored() {
    const read = () =>
      new Promise((resolve) => {
        indexedDB.open("amazons").onsuccess = ({ target: { result: database } }) => {
          const games = database
            .transaction("records")
            .objectStore("records")
            .getAll(IDBKeyRange.bound("game/", "game0"));
          games.onsuccess = () => resolve(games.result);
        };
      });
    const saved = (await this.page.evaluate(read)).filter(({ isBlank }) => !isBlank);
    return saved.map(({ game, updated }) => ({ game, updated })).sort((a, b) => a.updated - b.updated);
  }

  async changeLanguage(code) {
    await this.press(/^(Settings|Настройки)$/);
    await this.pick(code);
    await this.press(code === "ru" ? "Закрыть" : "Close");
  }

  async upload(buffer) {
    await this.press("Games");
    await this.press(/^Open a record/);
    await this.page.locator("input[type=file]").setInputFiles({ name: "games", mimeType: "text/plain", buffer });
  }

  /** Opens Learn, and goes on with whatever it offers first. */
  async continueLearning() {
    await this.press(/^(Learn|Учиться)$/);
    await this.press(/^(Continue|Продолжить) /);
  }

  /** Opens the puzzles under Learn. */
  async goToPuzzles() {
    await this.press(/^(Learn|Учиться)$/);
    await this.press(/^(Puzzles|Задачи)$/);
  }

  /** Goes to the way in to games between devices. */
  async goOnline() {
    await this.press(/^(Play|Играть)$/);
    await this.menu(/^(Online|По сети)$/);
  }

  sees(text) {
    return this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  /** Waits until the board shows these rows, from the top, in the letters W, B, x and dots. */
  async seesBoard(rows) {
    const same = (wanted) => {
      const letter = (cell) =>
        cell.querySelector(".white")
          ? "W"
          : cell.querySelector(".black")
            ? "B"
            : cell.querySelector(".arrow")
              ? "x"
              : ".";
      return (
        [...document.querySelectorAll("#board [role=row]")]
          .map((row) => [...row.children].map(letter).join(""))
          .join(" ") === wanted
      );
    };
    await this.page.waitForFunction(same, rows);
  }

  /** Waits until there are this many crosses. */
  crosses(count) {
    return this.page.waitForFunction(
      (wanted) => document.querySelectorAll("#board .piece.arrow").length === wanted,
      count,
    );
  }

  /** Starts a game between "human", "elsewhere" or levels. `more` fills in the rest of the form. */
  async newGame(board, white, black, more = async () => {}) {
    await this.menu(/^(New game|Новая игра)$/);
    const other = white === "human" ? black : white;
    await this.pick({ human: "here", elsewhere: "link" }[other] ?? "computer");
    if (other !== "human" && other !== "elsewhere") await this.pick(other);
    if (other !== "human") await this.pick(white === "human" ? "white" : "black");
    await this.pick(board);
    await more();
    await this.submit();
  }

  async submit() {
    await this.dialog.locator("button.primary").click();
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Picks a game in a list by some of its words. */
  openCard(hasText) {
    return this.page.locator(".card", { hasText }).first().click();
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download", { timeout: 90_000 }), this.press(name)]);
    return readFileSync(await file.path());
  }

  /** Checks the view with axe-core and for sideways scrolling. With SCREENSHOTS set to a folder, also pictures it. */
  async inspect(name) {
    await this.page.evaluate(() =>
      Promise.all(document.getAnimations().map(({ finished }) => finished.catch(() => {}))),
    );
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    }
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      name,
    );
    assert.ok(
      await this.page.evaluate(
        (width) => document.documentElement.scrollWidth <= width,
        this.page.viewportSize().width,
      ),
      name,
    );
  }
}
