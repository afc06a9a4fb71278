// The nginx recipe of docs/hosting.md, with only its ports and its certificate replaced.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Visitor, hosts, launch } from "./setup.js";

const LOOPBACK = "127.0.0.1";
const BROWSER = { ...DESKTOP, ignoreHTTPSErrors: true };
const POLL_MILLISECONDS = 20;
/** nginx's own places for these need root. */
const TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function isListening(port) {
  const socket = connect(port, LOOPBACK);
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

function configuration(folder, port, upstream) {
  const recipe = /```nginx\n(.*?)```/s
    .exec(readFileSync("docs/hosting.md", "utf8"))[1]
    .replace("listen 443", `listen ${LOOPBACK}:${port}`)
    .replace("127.0.0.1:5959", upstream)
    .replaceAll("/etc/ssl/example.org", folder);
  const paths = TEMPORARY_PATHS.map((name) => `${name}_temp_path ${folder}/${name};`).join("\n");
  return `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths} ${recipe} }`;
}

async function startNginx(t, port, upstream) {
  const folder = mkdtempSync(join(tmpdir(), "amazons-nginx-"));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=example.org -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
  const file = join(folder, "nginx.conf");
  writeFileSync(file, configuration(folder, port, upstream));

  const env = { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const nginx = spawn("nginx", ["-e", "stderr", "-c", file], { env, stdio: ["ignore", "ignore", "inherit"] });
  await once(nginx, "spawn");
  t.after(async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  });
  while (!(await isListening(port))) {
    assert.equal(nginx.exitCode, null, "nginx has stopped");
    await sleep(POLL_MILLISECONDS);
  }
}

/** Gives a way to wait until a move has come to the page over a WebSocket. It resolves with that socket's address. */
function watchSockets(t, page) {
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push({ socket, payload })));
  return async (move) => {
    const carrier = () => frames.find(({ payload }) => payload.includes(move));
    while (!carrier()) await sleep(POLL_MILLISECONDS, null, { signal: t.signal });
    return carrier().socket.url();
  };
}

test("two friends play through nginx, with TLS and under a sub-path", { timeout: 300_000 }, async (t) => {
  const port = await freePort();
  const url = `https://${LOOPBACK}:${port}/amazons/`;
  const server = await hosts.server(0, undefined, ["--public-url", url]);
  t.after(() => server.stop());
  await startNginx(t, port, new URL(server.url).host);
  const world = { host: { url }, browser: await launch() };
  const arrival = Promise.all([Visitor.arrive(t, world, BROWSER), Visitor.arrive(t, world, BROWSER)]);
  const [anna, bo] = await arrival.finally(() => t.after(() => world.browser.close()));
  const reachesAnna = watchSockets(t, anna.page);
  const reachesBo = watchSockets(t, bo.page);

  await anna.goOnline();
  await anna.press("Invite a friend");
  await anna.page.getByLabel("Your name").fill("Anna");
  await anna.submit();
  const code = /\d{4} \d{4}/.exec(await anna.page.locator(".code").innerText())[0].replace(" ", "");
  await bo.page.goto(`${url}#room=${code}`);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("Join");
  await Promise.all([anna.sees("Your move"), bo.sees("Anna is thinking")]);

  const live = `wss://${LOOPBACK}:${port}/amazons/api/live`;
  await anna.tap("a1-b2/b1");
  assert.equal(await reachesBo("a1-b2/b1"), live);
  await bo.crosses(1);
  await bo.tap("e5-e4/e5");
  assert.equal(await reachesAnna("e5-e4/e5"), live);
  await anna.crosses(2);
});
