// Starts Chromium and the two ways to run the page. They need `cargo build --release` and `cargo xtask site`.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { after, before, describe } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROGRAM = resolve(process.env.AMAZONS ?? "target/release/amazons");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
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
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "google-chrome"].map((name) => join(folder, name)),
  );
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

export const hosts = {
  async server(port = 0) {
    const child = spawn(PROGRAM, ["serve", "--no-open", "--port", String(port)]);
    const url = /http\S+/.exec(await once(child.stdout, "data"))[0];
    return { url, pid: child.pid, stop: () => child.kill() && once(child, "exit") };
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

/** Declares the same tests for each way to run. They get `{ way, host, browser }`, filled in before they start. */
export function bothWays(title, declare) {
  for (const way of Object.keys(hosts)) {
    describe(`${title} (${way})`, () => {
      const world = { way };
      before(async () => Object.assign(world, { host: await hosts[way](), browser: await launch() }));
      after(() => Promise.all([world.browser.close(), world.host.stop()]));
      declare(world);
    });
  }
}

/** A person at the page. Any script error, policy violation or request to another host fails their test. */
export class Visitor {
  static async arrive(t, world, options, hash = "") {
    const context = await world.browser.newContext({ locale: "en-GB", ...options });
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().stack));
    context.on("console", (message) => /Content Security/.test(message.text()) && problems.push(message.text()));
    context.on(
      "request",
      (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && problems.push(request.url()),
    );
    t.after(async () => {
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

  press(name) {
    return this.page
      .getByRole("button", { name, exact: typeof name === "string" })
      .last()
      .click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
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

  /** Fills in the form for a new game, whose lists are the board, the amazons, White and Black. */
  async newGame(board, white, black) {
    await this.press(/^(New game|Новая игра)$/);
    const lists = this.page.locator("dialog select");
    for (const [index, value] of [
      [0, board],
      [2, white],
      [3, black],
    ])
      await lists.nth(index).selectOption(value);
    await this.submit();
  }

  async submit() {
    await this.page.locator("dialog button.primary").click();
    await this.page.locator("dialog").waitFor({ state: "detached" });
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
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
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
