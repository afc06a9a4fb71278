// Starts Firefox 115 and WebKit, which `.ci/full` installs. A browser that is missing fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { Tab } from "./tab.js";
import { until } from "./until.js";

const INSTALLED = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "amazons-ci/firefox/bin");
const FIREFOX = process.env.FIREFOX ?? join(INSTALLED, "FirefoxApp/firefox");
const GECKODRIVER = process.env.GECKODRIVER ?? join(INSTALLED, "geckodriver");
const WIDTH = 1280;
const HEIGHT = 900;

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/** What one browser needs around it. It is all undone, last first, when the test ends. */
class Rig {
  #undo = [];
  #home = mkdtempSync(join(tmpdir(), "amazons-browser-"));

  constructor(t) {
    t.after(async () => {
      for (const undo of this.#undo.reverse()) await undo();
      rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
    });
  }

  /** Starts a program with an empty home, and returns the first group of `pattern` once its output has that. */
  async run(program, args, variables, pattern = /()/) {
    const env = { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, LANG: "C.UTF-8", ...variables };
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn").catch((cause) => assert.fail(`${cause.message}; .ci/full installs it`));
    const exited = once(child, "exit");
    this.#undo.push(() => {
      // The whole group, in case a browser has outlived its session.
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      return exited;
    });
    let output = "";
    child.stdout.on("data", (data) => (output += data));
    const match = await until(`${program} to start`, () => pattern.exec(output));
    return match[1];
  }

  /** A proxy that hangs up, for whatever a browser sends home despite its settings. Loopback addresses bypass it. */
  async deadProxy() {
    const server = await listen();
    this.#undo.push(() => server.close());
    const address = `127.0.0.1:${server.address().port}`;
    return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
  }

  async session(port, wishes) {
    const session = await Tab.open(`http://127.0.0.1:${port}`, { ...wishes, proxy: await this.deadProxy() });
    this.#undo.push(() => session.driver.quit().catch(() => {}));
    return session;
  }
}

async function listen() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** For a driver that cannot choose its own. */
async function freePort() {
  const server = await listen();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function firefox(t) {
  const rig = new Rig(t);
  const variables = { MOZ_HEADLESS_WIDTH: WIDTH, MOZ_HEADLESS_HEIGHT: HEIGHT, MOZ_CRASHREPORTER_DISABLE: 1 };
  const port = await rig.run(GECKODRIVER, ["--port", "0"], variables, /Listening on \S+:(\d+)\s/);
  const options = { binary: FIREFOX, args: ["-headless"], prefs: QUIET_FIREFOX };
  const session = await rig.session(port, { browserName: "firefox", "moz:firefoxOptions": options });
  assert.match(session.version, /^115\./);
  return session;
}

/** Like Safari before 16.4, it has no WebAssembly SIMD. */
export async function webKit(t) {
  const rig = new Rig(t);
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${WIDTH}x${HEIGHT}x24`];
  const display = await rig.run("Xvfb", screen, {}, /(\d+)\n/);
  const variables = {
    DISPLAY: `:${display}`,
    JSC_useWasmSIMD: "false",
    NO_AT_BRIDGE: 1,
    WEBKIT_DISABLE_COMPOSITING_MODE: 1,
  };
  const port = await freePort();
  await rig.run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], variables);
  const args = ["--automation", `--geometry=${WIDTH}x${HEIGHT}`];
  return rig.session(port, { browserName: "MiniBrowser", "webkitgtk:browserOptions": { args } });
}
