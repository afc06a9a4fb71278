// The worker of the app in one file. Its first message holds the build to load.

import { answerCalls, load, scope } from "../answering.js";

/** @param {string} address */
async function gunzip(address) {
  const { body } = await fetch(address);
  /* eslint-disable-next-line compat/compat -- the app in one file is not for Safari 15 */
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {MessageEvent<{ script: string, module: string }>} event */
scope.onmessage = ({ data }) => answerCalls(gunzip(data.module).then((bytes) => load(data.script, bytes)));
