// As much of a W3C WebDriver client as a game needs.

import { PATIENCE, until } from "./until.js";

const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
/** The errors after which nothing was clicked, since the page was being drawn. */
const TOO_EARLY = [
  "no such element",
  "stale element reference",
  "element click intercepted",
  "element not interactable",
];

async function send(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(2 * PATIENCE),
  });
  const { value } = await response.json();
  if (!response.ok) throw Object.assign(new Error(`${value.error}: ${value.message}`), { code: value.error });
  return value;
}

/** One window of a browser. */
export class Session {
  /**
   * @param {string} driver The driver's address.
   * @param {object} wishes The capabilities to ask for.
   */
  static async start(driver, wishes) {
    await until("the driver", () => send("GET", `${driver}/status`).catch(() => false));
    const alwaysMatch = { ...wishes, timeouts: { script: PATIENCE, pageLoad: PATIENCE } };
    const { sessionId, capabilities } = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
    return Object.assign(new Session(), {
      url: `${driver}/session/${sessionId}`,
      version: capabilities.browserVersion,
    });
  }

  /** It also serves to reload: WebDriver's own command for that makes Firefox bypass the service worker. */
  open(url) {
    return send("POST", `${this.url}/url`, { url });
  }

  /** @param {Function} script It runs in the page, and so can use nothing around it. */
  evaluate(script, argument = null) {
    return send("POST", `${this.url}/execute/sync`, { script: `return (${script})(arguments[0]);`, args: [argument] });
  }

  async click(selector) {
    await until(`a click on ${selector}`, async () => {
      try {
        const element = await send("POST", `${this.url}/element`, { using: "css selector", value: selector });
        await send("POST", `${this.url}/element/${element[ELEMENT_KEY]}/click`, {});
        return true;
      } catch (error) {
        if (!TOO_EARLY.includes(error.code)) throw error;
        return false;
      }
    });
  }

  /** @returns {Promise<string>} A PNG, in Base64. */
  screenshot() {
    return send("GET", `${this.url}/screenshot`);
  }

  end() {
    return send("DELETE", this.url);
  }
}
