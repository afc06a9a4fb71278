// A game between two devices, and all that can come between them.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Visitor, hosts, launch } from "./setup.js";

const world = {};
before(async () => Object.assign(world, { host: await hosts.server(), browser: await launch() }));
after(() => Promise.all([world.browser.close(), world.host.stop()]));

/** Anna invites from a phone and takes White; Bo comes in by the code. */
async function friends(t, place = world, more = async () => {}) {
  const anna = await Visitor.arrive(t, place, PHONE);
  await anna.goOnline();
  await anna.press("Invite a friend");
  await anna.page.getByLabel("Your name").fill("<i>Аня");
  await more(anna);
  await anna.submit();
  await anna.page.locator(".qr path").waitFor();
  const code = /\d{4} \d{4}/.exec(await anna.page.locator(".code").innerText())[0];
  await anna.inspect("friends-invitation");

  const bo = await Visitor.arrive(t, place, DESKTOP);
  await bo.goOnline();
  await bo.page.getByLabel("Code").fill(code);
  await bo.press("Enter");
  await bo.sees("<i>Аня invites you");
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("Join");
  await Promise.all([anna.sees("Your move"), bo.sees("<i>Аня is thinking")]);
  return { anna, bo, link: `#room=${code.replace(" ", "")}` };
}

/** Plays moves in turn, the first by `mover`, from a board with so many crosses. */
async function play(mover, other, moves, crosses = 0) {
  for (const move of moves.split(" ")) {
    await mover.tap(move);
    await other.crosses(++crosses);
    [mover, other] = [other, mover];
  }
}

test("a whole game with a watcher, a take-back, a rematch and a review", async (t) => {
  const { anna, bo, link } = await friends(t);
  const watcher = await Visitor.arrive(t, world, DESKTOP, link);
  await watcher.sees("You are watching");
  await bo.press("Learn");
  await anna.tap("a1-b2/b1");
  await bo.page.locator(".awaited").click();
  await bo.sees("Your move");
  await bo.changeLanguage("ru");
  await bo.sees("Ваш ход");
  await bo.changeLanguage("en");
  await play(bo, anna, "e5-e4/e5", 1);
  await bo.menu("Ask to take my move back");
  await anna.press("No");
  await bo.sees("did not agree");
  await bo.menu("Ask to take my move back");
  await anna.sees("asks to take their move back");
  await anna.inspect("friends-offer");
  await anna.press("Agree");
  await Promise.all([bo.crosses(1), anna.crosses(1)]);
  await bo.page.keyboard.press("KeyH");
  assert.equal(await bo.page.locator(".toggles, .strokes *").count(), 0);
  await play(bo, anna, "e5-d4/e4 b2-a1/b2 d4-a4/a2", 1);
  await Promise.all([bo.sees("You win!"), anna.sees("Bo wins!"), watcher.sees("Bo wins!")]);

  await anna.press("Rematch");
  await bo.press("Agree");
  await Promise.all([bo.sees("Choose your white amazon"), anna.sees("Bo is thinking")]);
  await play(bo, anna, "a1-b2/b1");
  await anna.resign();
  await bo.sees("Black resigned");
  await bo.press("Review");
  await bo.page.locator(".graph").waitFor();
  for (const player of [anna, bo]) {
    await player.press("Games");
    await player.page.locator(".card").nth(1).waitFor();
    assert.equal((await player.stored()).length, 2);
  }
  assert.deepEqual(await watcher.stored(), []);
});

test("a reload, two tabs, a lost answer, a killed server and another device all lead to the same game", async (t) => {
  let host = await hosts.server();
  t.after(() => host.stop());
  const { anna, bo } = await friends(t, { ...world, host });
  await anna.page.reload();
  await anna.sees("Your move");
  const secondTab = await anna.anotherTab();
  await secondTab.sees("Bo");

  // The first copy of the move arrives, and its answer is lost.
  await anna.page.route("**/moves", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await play(anna, bo, "a1-b2/b1");
  await secondTab.crosses(1);

  // This move is made, and cannot be sent until the server is back.
  await bo.page.route("**/moves", (route) => route.abort());
  await bo.tap("e5-d4/e4");
  await bo.sees("The game cannot be reached");
  await host.crash();
  await bo.page.unroute("**/moves");
  host = await hosts.server(new URL(host.url).port, host.data);
  await Promise.all([anna.crosses(2), secondTab.crosses(2)]);

  await anna.menu("Go on from another device");
  await anna.press("Copy the link");
  const privateLink = await anna.takeLink();
  await anna.press("Play");
  await anna.page.close();
  await secondTab.page.close();
  await bo.sees("not here");
  const tablet = await Visitor.arrive(t, anna.world, DESKTOP, privateLink);
  await bo.page.locator("#far").getByText(/^here/).waitFor();
  await play(tablet, bo, "b2-a1/b2 d4-a4/a2", 2);

  // The phone was away at the end, and still gets the game.
  await anna.open();
  await anna.press("Games");
  await anna.page.locator(".card", { hasText: "White cannot move" }).waitFor();
});

test("the server ends a game on time, and a walled-off one by agreement", async (t) => {
  const seated = async (terms) => {
    const post = (route, body) =>
      fetch(`${world.host.url}api/${route}`, { method: "POST", body: JSON.stringify(body) }).then((got) => got.json());
    const white = await post("games", { side: "white", name: "Anna", ...terms });
    const black = await post(`games/${white.code}/join`, { name: "Bo" });
    return Promise.all(
      [white, black].map(({ code, token }) => Visitor.arrive(t, world, PHONE, `#room=${code}&key=${token}`)),
    );
  };
  const [hasty, slow] = await seated({ position: "4q/5/5/5/Q4 w", clock: { seconds: 2, increment: 0 } });
  await hasty.page.getByRole("timer").getByText("0:02.0").first().waitFor();
  await play(hasty, slow, "a1-b2/b1");
  await Promise.all([hasty.sees("You win!"), slow.sees("Black ran out of time")]);
  await slow.press("Games");
  await slow.openCard("Black ran out of time");
  await slow.page.getByRole("timer").getByText("0:00.0").waitFor();
  assert.equal((await slow.stored())[0].game.clock, "2000 0 2000 0");

  const [cutOff] = await seated({ position: "4q/5/5/5/Q4 w", clock: { seconds: 600, increment: 0 } });
  await cutOff.context.setOffline(true);
  await cutOff.tap("a1-b2/b1");
  await cutOff.sees("your clock may still be running");

  const [ahead, behind] = await seated({ position: "2*1q/Q1*** w" });
  await ahead.menu("Offer to finish by the count");
  await behind.sees("By the count of moves, you lose");
  await behind.press("Agree");
  await ahead.sees("Black would run out of moves first");
});

test("the static site offers play by link instead", async (t) => {
  const host = await hosts.static();
  t.after(() => host.stop());
  const player = await Visitor.arrive(t, { ...world, host }, PHONE);
  await player.goOnline();
  await player.press("Play by link");
  await player.submit();
  await player.tap("a1-b2/b1");
  await player.button("Send my move").waitFor();
});
