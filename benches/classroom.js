// Thirty clients play and review paper games at once against a server on loopback. It reads memory from /proc.

import { readFileSync } from "node:fs";
import { hosts } from "../tests/browser/setup.js";

const [CLIENTS, GAMES] = [30, 3];
const host = await hosts.server();
/** @type {number[]} */
const waits = [];

/** @param {object} body */
async function call(body) {
  const started = performance.now();
  const response = await fetch(`${host.url}api/call`, {
    method: "POST",
    body: JSON.stringify({ lang: "ru", ...body }),
  });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  const answer = await response.json();
  waits.push(performance.now() - started);
  return answer;
}

/** @param {number} seed */
async function play(seed) {
  let scene = await call({ call: "open", source: { game: { board: "paper", players: ["human", "best"], seed } } });
  for (let taps = seed; !scene.view.winner; taps += 7) {
    const { targets, owed } = scene.view;
    const square =
      targets[taps % targets.length] ?? scene.rows.flat().find(({ content }) => content === "white").square;
    scene = await call({
      call: "play",
      state: scene.state,
      request: owed ? { do: "reply" } : { do: "tap", square },
    });
  }
  let review = { done: false, judged: null };
  while (!review.done) review = await call({ call: "review", state: scene.state, judged: review.judged });
}

try {
  const client = async (/** @type {unknown} */ _, /** @type {number} */ number) => {
    for (let game = 0; game < GAMES; game++) await play(number * GAMES + game);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const peak = (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.pid}/status`, "utf8"))[1]) * 1024) / 1e6;
  const at = (/** @type {number} */ share) =>
    waits.sort((a, b) => a - b)[Math.floor(share * (waits.length - 1))].toFixed(0);
  console.log(
    `${waits.length} calls answered: median ${at(0.5)} ms, slowest ${at(1)} ms; server peak ${peak.toFixed(0)} MB`,
  );
} finally {
  await host.stop();
}
