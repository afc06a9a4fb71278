// The static site in Chromium: what a first visit loads, life without a network, and the way to a new version.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, Visitor, launch } from "./setup.js";
import { Player } from "./site/game.js";
import { Host, builtSite, changedSite } from "./site/host.js";
import { keptVersions, keptWhole } from "./site/kept.js";
import { until } from "./site/until.js";

const FIRST_LOAD_BYTES = 1_500_000;
const PRINT_BUILD = /print-wasm/;

const OLD = builtSite();
const NEW = changedSite("main.js", "// A later version.");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function downloadPicture(visitor) {
  await visitor.menu("Share");
  await visitor.unfold();
  return visitor.download("Picture");
}

async function downloadPdf(visitor) {
  await visitor.press("Teacher");
  return visitor.download("Download the PDF");
}

function arrive(t, host, options = {}) {
  return Visitor.arrive(t, { browser, host }, { ...DESKTOP, ...options });
}

/** A visitor who has been to the site once, for long enough. */
async function returning(t, site = OLD) {
  const host = await Host.start(t, site);
  const visitor = await arrive(t, host);
  await keptWhole(visitor.page, site.version);
  return { host, visitor };
}

async function reload(visitor) {
  await visitor.page.reload();
  await visitor.cell("a1").waitFor();
}

/** Checks that all the files and workers of a tab are of one version. */
async function assertRuns({ page }, { version }) {
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const addresses = [...files, ...page.workers().map((worker) => worker.url())];
  const versions = addresses.flatMap((address) => /v-[0-9a-f]+/.exec(address) ?? []);
  assert.deepEqual([...new Set(versions)], [version]);
}

test("the first playable load is light, and does not wait for the print build", async (t) => {
  const host = await Host.start(t);
  host.stall(PRINT_BUILD);
  const { page } = await arrive(t, host);
  await new Player(page).move();
  await until("the print build to be asked for", () => host.builds().includes("print"));
  assert.deepEqual(host.builds(), ["play-simd", "print"]);

  const paths = [...new Set(host.asked)].filter((path) => !PRINT_BUILD.test(path));
  const bytes = paths.reduce((sum, path) => sum + gzipSync(OLD.files.get(path)).length, 0);
  t.diagnostic(`first playable load: ${bytes} bytes with gzip`);
  assert.ok(bytes < FIRST_LOAD_BYTES);
});

test("without SIMD a whole game is played offline, and only the plain build is fetched", async (t) => {
  const { host, visitor } = await returning(t, changedSite("simd.js", "WebAssembly.validate = () => false;"));
  assert.deepEqual(host.builds(), ["play", "print"]);
  host.disconnect();
  await reload(visitor);
  await new Player(visitor.page).playToTheEnd();
});

test("a game, a picture and a PDF need no network, though none was made before", async (t) => {
  const { host, visitor } = await returning(t);
  host.disconnect();
  // The browser's own cache must not help.
  const devTools = await visitor.context.newCDPSession(visitor.page);
  await devTools.send("Network.clearBrowserCache");
  await visitor.open("?from=a-chat");
  await new Player(visitor.page).move();
  assert.equal((await downloadPicture(visitor)).toString("latin1", 1, 4), "PNG");
  await reload(visitor);
  assert.equal((await downloadPdf(visitor)).toString("latin1", 0, 4), "%PDF");
});

test("a new version arrives on the next reload, while another tab goes on with the old one", async (t) => {
  const { host, visitor } = await returning(t);
  const oldTab = await visitor.anotherTab();
  host.site = NEW;
  await reload(visitor);
  await assertRuns(visitor, NEW);
  await keptWhole(visitor.page, NEW.version);

  await oldTab.page.bringToFront();
  await new Player(oldTab.page).move();
  await downloadPdf(oldTab);
  await assertRuns(oldTab, OLD);

  await oldTab.page.close();
  await reload(visitor);
  await until("the old version to be dropped", async () => !(await keptVersions(visitor.page)).includes(OLD.version));
  host.disconnect();
  await reload(visitor);
  await assertRuns(visitor, NEW);
});

test("a version that the host takes back is left on the next reload", async (t) => {
  const { host, visitor } = await returning(t);
  for (const site of [NEW, OLD]) {
    host.site = site;
    await reload(visitor);
    await assertRuns(visitor, site);
  }
});

test("without a service worker, too, one reload brings all of a new version", async (t) => {
  const host = await Host.start(t, OLD);
  const visitor = await arrive(t, host, { serviceWorkers: "block" });
  const oldTab = await visitor.anotherTab();
  host.site = NEW;
  await reload(visitor);
  await assertRuns(visitor, NEW);
  await oldTab.page.bringToFront();
  await new Player(oldTab.page).move();
  await assertRuns(oldTab, OLD);
});

/** Ways in which a new version fails to arrive. */
const MISHAPS = {
  "a dead network": (host) => host.disconnect(),
  "a network that never answers": (host) => host.stall(/./),
  "a download that stalls": (host) => host.stall(/\.wasm$/),
  "a login page in the site's place": (host) => {
    host.interfere = (_path, response) => response.end("<html>Log in to this network</html>");
  },
  "a file that is not uploaded yet": (host) => {
    const headers = { "cache-control": "max-age=600" };
    host.interfere = (path, response) => path.endsWith("/main.js") && response.writeHead(404, headers).end();
  },
  "a file that is half uploaded": (host) => {
    host.interfere = (path, response) => path.endsWith(".wasm") && response.end(NEW.files.get(path).subarray(0, 1000));
  },
};

for (const [mishap, cause] of Object.entries(MISHAPS)) {
  test(`with ${mishap} the last whole version opens, and the new one comes later`, async (t) => {
    const { host, visitor } = await returning(t);
    host.site = NEW;
    cause(host);
    await reload(visitor);
    await new Player(visitor.page).move();
    await assertRuns(visitor, OLD);
    host.recover();
    await reload(visitor);
    await assertRuns(visitor, NEW);
  });
}
