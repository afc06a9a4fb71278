// One window of Firefox or WebKit, with the calls that a game in Chromium's page uses too.

import { Builder, By, error } from "selenium-webdriver";
import { PATIENCE, until } from "./until.js";

/** The errors after which nothing was clicked, since the page was being drawn. */
const TOO_EARLY = [
  error.NoSuchElementError,
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

export class Tab {
  static async open(address, wishes) {
    await until("the driver", () => fetch(`${address}/status`).catch(() => false));
    const capabilities = { ...wishes, timeouts: { script: PATIENCE, pageLoad: PATIENCE } };
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return Object.assign(new Tab(), { driver, version: (await driver.getCapabilities()).getBrowserVersion() });
  }

  /** This also reloads: WebDriver's own command for that makes Firefox bypass the service worker. */
  open(url) {
    return this.driver.get(url);
  }

  evaluate(script, argument = null) {
    return this.driver.executeScript(script, argument);
  }

  click(selector) {
    const unlessTooEarly = (cause) => (TOO_EARLY.some((kind) => cause instanceof kind) ? false : Promise.reject(cause));
    const clicked = () => this.driver.findElement(By.css(selector)).click();
    return until(`a click on ${selector}`, () => clicked().then(() => true, unlessTooEarly));
  }

  /** A PNG, in Base64. WebKit's driver may never answer. */
  screenshot() {
    return this.driver.wait(this.driver.takeScreenshot(), PATIENCE);
  }
}
