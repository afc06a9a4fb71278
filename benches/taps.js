// Times each tap of whole games, from the click to the frame that shows its answer, with the processor slowed.

import { PHONE, amazons, hosts, launch, Visitor } from "../tests/browser/setup.js";

const SLOWDOWN = 4;
const TAPS_PER_MOVE = 3;
/** The milliseconds between taps. A quicker finger than anyone's. */
const PACE = 250;

/**
 * Runs in the page. Chromium slows only the page's own thread, so the controller's share is timed apart.
 */
function watchTaps() {
  const timing = { clicked: 0, controller: 0, taps: [] };
  window.timing = timing;
  addEventListener("click", ({ timeStamp }) => Object.assign(timing, { clicked: timeStamp, controller: 0 }), {
    capture: true,
  });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const handler = this.onmessage;
    const asked = performance.now();
    this.onmessage = (event) => {
      timing.controller = event.timeStamp - asked;
      handler(event);
    };
    post.call(this, message);
  };
  const answered = () => {
    const { clicked, controller } = timing;
    timing.clicked = 0;
    const painted = () => timing.taps.push({ total: performance.now() - clicked, controller });
    // A message that is posted while a frame is being made is the first task after it.
    const channel = new MessageChannel();
    channel.port1.onmessage = painted;
    if (clicked) requestAnimationFrame(() => channel.port2.postMessage(null));
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["class"] };
  new MutationObserver(answered).observe(document.querySelector("#board .grid"), changes);
}

function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms`;
}

const browser = await launch();
for (const [way, start] of Object.entries(hosts)) {
  const host = await start();
  for (const board of ["paper", "standard"]) {
    const match = amazons(["match", "5", "5", "--board", board, "--games", "1", "--seed", "2", "--json"]);
    const squares = JSON.parse(match.split("\n")[0]).moves.flatMap((move) => move.split(/[-/]/));
    const context = await browser.newContext({ locale: "en-GB", ...PHONE });
    const player = await new Visitor(context, { host }).open();
    await player.newGame(board, "human", "human");
    const { page } = player;
    const boxes = new Map();
    for (const square of new Set(squares)) boxes.set(square, await player.cell(square).boundingBox());
    await page.waitForTimeout(3000);
    await page.evaluate(watchTaps);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    for (const square of squares) {
      const { x, y, width, height } = boxes.get(square);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(PACE);
    }
    await page.locator(".finale").waitFor();
    const { taps } = await page.evaluate(() => window.timing);
    if (taps.length !== squares.length) throw new Error(`${taps.length} of ${squares.length} taps were timed`);
    const isArrow = (index) => index % TAPS_PER_MOVE === TAPS_PER_MOVE - 1;
    const [begun, moves] = [false, true].map((wanted) => taps.filter((_, index) => isArrow(index) === wanted));
    console.log(`${way}, ${board}, ${begun.length} amazons and steps: ${summary(begun.map(({ total }) => total))}`);
    console.log(`${way}, ${board}, ${moves.length} whole moves: ${summary(moves.map(({ total }) => total))}`);
    const allSlowed = moves.map(({ total, controller }) => total + (SLOWDOWN - 1) * controller);
    if (way === "static") console.log(`  with the worker's time counted ${SLOWDOWN} times: ${summary(allSlowed)}`);
    await context.close();
  }
  await host.stop();
}
await browser.close();
