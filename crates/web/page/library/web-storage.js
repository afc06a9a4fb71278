// JSON in `localStorage` or `sessionStorage`: the little that must be written at once, or that is one tab's own.

export class WebStorage {
  /**
   * What the browser refused to store lasts as long as the page.
   * @type {Map<string, unknown>}
   */
  #refused = new Map();

  /**
   * @param {() => Storage} area A browser that forbids storage throws as soon as it is named.
   * @param {string} prefix
   */
  constructor(area, prefix) {
    this.area = area;
    this.prefix = prefix;
  }

  /**
   * @param {string} key
   * @param {(value: any) => unknown} [isSound]
   * @returns {any} `undefined` if nothing sound is there.
   */
  get(key, isSound = () => true) {
    if (this.#refused.has(key)) return this.#refused.get(key);
    try {
      const value = JSON.parse(this.area().getItem(this.prefix + key) ?? "null");
      return value !== null && isSound(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `undefined` removes the key.
   */
  set(key, value) {
    try {
      if (value === undefined) this.area().removeItem(this.prefix + key);
      else this.area().setItem(this.prefix + key, JSON.stringify(value));
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  keys() {
    const refused = [...this.#refused].filter(([, value]) => value !== undefined).map(([key]) => key);
    try {
      const ours = Object.keys(this.area()).filter((key) => key.startsWith(this.prefix));
      return [...ours.map((key) => key.slice(this.prefix.length)).filter((key) => !this.#refused.has(key)), ...refused];
    } catch {
      return refused;
    }
  }
}
