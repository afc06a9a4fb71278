// The page with a server that comes and goes.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, Visitor, hosts, launch } from "./setup.js";

const world = {};
before(async () => Object.assign(world, { host: await hosts.server(), browser: await launch() }));
after(() => Promise.all([world.browser.close(), world.host.stop()]));

/** A proxy answers the calls that hold these words with its error page, while `during` runs. Then all is well again. */
async function outage(player, words, during) {
  const page = { status: 502, contentType: "text/html", body: "<h1>Bad gateway</h1>" };
  await player.context.route("**/api/call", (route) =>
    route.request().postData().includes(words) ? route.fulfill(page) : route.continue(),
  );
  await during();
  await player.sees("The game cannot be reached");
  assert.equal(await player.page.getByText("Bad gateway").count(), 0);
  await player.context.unroute("**/api/call");
  await player.page.locator("#connection:empty").waitFor({ state: "attached" });
}

test("the computer's reply, an assessment and a link all come once the connection is back", async (t) => {
  const player = await Visitor.arrive(t, world, DESKTOP);
  await outage(player, '"reply"', () => player.tap("a1 b2 b1"));
  await player.crosses(2);
  await outage(player, '"assess"', () => player.press("Analyse"));
  await player.sees("Proven:");
  await outage(player, '"link"', () => player.open("#v=1&fen=3pq/3p1/5/5/Q4_w&task=puzzle&n=0"));
  await player.sees("White to move.");
});

test("an amazon steps with no call, and a move that could not be made is not made later", async (t) => {
  const player = await Visitor.arrive(t, world, DESKTOP);
  await player.newGame("paper", "human", "human");
  await outage(player, '"call"', async () => {
    await player.tap("a1 b2");
    await player.sees("Now shoot an arrow from B2");
    await player.tap("b1");
  });
  await player.seesBoard("....B ..... ..... .W... .....");
  await player.tap("b3");
  await player.seesBoard("....B ..... .x... .W... .....");
});

test("a server that is stopped and started again loses no game", async (t) => {
  let host = await hosts.server();
  t.after(() => host.stop());
  const player = await Visitor.arrive(t, { ...world, host }, DESKTOP);
  await player.tap("a1 b2");
  await player.sees("Now shoot");
  await host.stop();
  await player.tap("b1");
  await player.sees("Try again when the connection is back");
  host = await hosts.server(new URL(host.url).port);
  await player.tap("b1");
  await player.crosses(2);
  assert.equal(await player.page.locator("#notices").innerText(), "");
});
