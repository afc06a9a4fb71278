// Starts the service worker once the page is playable, so that its downloads never delay the first screen.

import { hasSimd } from "./simd.js";

const version = document.querySelector('meta[name="amazons-static"]')?.getAttribute("content");

async function keepOffline() {
  // Browsers have service workers only on a secure address. Elsewhere the site still works, online.
  const container = navigator.serviceWorker;
  if (!container) return;
  await container.register(`offline.js?play=${hasSimd() ? "play-simd" : "play"}`);
  const { active } = await container.ready;
  active?.postMessage(version);
}

/** A failure is no news for the player: the site works, and the next visit tries again. */
function tryToKeepOffline() {
  keepOffline().catch(() => {});
}

function start() {
  tryToKeepOffline();
  addEventListener("online", tryToKeepOffline);
  navigator.serviceWorker?.addEventListener("controllerchange", tryToKeepOffline);
}

addEventListener("playable", start, { once: true });
