// A browser with no page: several tabs of the real library and sessions, on one disk and the real controller.

import { after, before } from "node:test";
import { IDBFactory } from "fake-indexeddb";
import { speak } from "../../crates/web/page/lib/calls.js";
import { Games } from "../../crates/web/page/library/games.js";
import { Library } from "../../crates/web/page/library/library.js";
import { migrate } from "../../crates/web/page/library/migration.js";
import { Progress } from "../../crates/web/page/library/progress.js";
import { Sessions } from "../../crates/web/page/session/sessions.js";
import { hosts } from "../browser/setup.js";

/** Starts the server that the calls of this file's tests go to. */
export function useController() {
  let host;
  before(async () => {
    host = await hosts.server();
    const { fetch } = globalThis;
    globalThis.fetch = (route, options) => fetch(new URL(route, host.url), options);
    await speak("en");
  });
  after(() => host.stop());
}

/** As in a browser, the entries are its own properties. */
function storage(entries = {}, onwrite = () => {}) {
  const area = Object.create({
    getItem: (key) => area[key] ?? null,
    setItem: (key, newValue) => onwrite({ key, newValue }, (area[key] = newValue)),
    removeItem: (key) => delete area[key],
  });
  return Object.assign(area, entries);
}

export class Device {
  indexedDB = new IDBFactory();
  tabs = [];

  constructor(entries) {
    this.localStorage = storage(entries, (event) => this.tabs.forEach(({ unheard }) => unheard.push(event)));
  }

  /** The disk for a tab, which refuses to write while `isFull` is set. */
  faultyDisk() {
    const disk = this.watchedDisk((begin, mode) => {
      if (disk.isFull && mode === "readwrite") throw new DOMException("", "QuotaExceededError");
      return begin();
    });
    return disk;
  }

  /** The disk for a tab, whose every transaction is begun by `watch`. */
  watchedDisk(watch) {
    const open = (...args) => {
      const opening = this.indexedDB.open(...args);
      opening.addEventListener("success", ({ target: { result: database } }) => {
        const begin = database.transaction.bind(database);
        database.transaction = (store, mode) => watch(() => begin(store, mode), mode);
      });
      return opening;
    };
    return { open };
  }

  /** A tab hears of the others' writes only when it is told to. */
  async openTab(sessionStorage = storage(), indexedDB = this.indexedDB) {
    const library = new Library({ indexedDB, localStorage: this.localStorage, sessionStorage });
    const games = new Games(library);
    const progress = new Progress(library, games);
    const sessions = new Sessions(games, progress, { current: "play", go: async () => {} });
    const tab = { library, games, progress, sessions, sessionStorage, unheard: [], troubles: [] };
    library.ontrouble = (trouble) => tab.troubles.push(trouble);
    this.tabs.push(tab);
    await library.open();
    await migrate(games);
    library.onchange = () => sessions.follow();
    return tab;
  }
}
