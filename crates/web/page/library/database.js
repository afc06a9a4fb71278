// The one IndexedDB store in which all that is kept lies, by key.

const NAME = "amazons";
const VERSION = 1;
const STORE = "records";

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** @param {() => IDBFactory} factory A browser that forbids storage may throw as soon as it is named. */
  constructor(factory) {
    this.factory = factory;
  }

  /** @returns {Promise<[string, unknown][]>} */
  readAll() {
    return this.#transact("readonly", (store) => {
      const keys = store.getAllKeys();
      const values = store.getAll();
      return () => keys.result.map((key, index) => [String(key), values.result[index]]);
    });
  }

  /**
   * @param {string} key
   * @returns {Promise<unknown>}
   */
  read(key) {
    return this.#transact("readonly", (store) => {
      const present = store.get(key);
      return () => present.result;
    });
  }

  /**
   * Reads a record and replaces it in one transaction, so that no other tab can come between.
   * @template Value
   * @param {string} key
   * @param {(present: unknown) => Value} update It returns `undefined` to delete the record.
   * @returns {Promise<Value>}
   */
  change(key, update) {
    return this.#transact("readwrite", (store) => {
      /** @type {Value} */
      let next;
      const present = store.get(key);
      present.onsuccess = () => {
        next = update(present.result);
        if (next === undefined) store.delete(key);
        else if (next !== present.result) store.put(next, key);
      };
      return () => next;
    });
  }

  /**
   * @template Value
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => () => Value} begin It makes the requests, and says how to get the result.
   * @returns {Promise<Value>}
   */
  #transact(mode, begin) {
    // The connection may have been lost, as Safari's is after a long sleep. Then the second try has a new one.
    return this.#attempt(mode, begin).catch(() => this.#attempt(mode, begin));
  }

  /**
   * @template Value
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => () => Value} begin
   * @returns {Promise<Value>}
   */
  async #attempt(mode, begin) {
    try {
      const connection = await (this.#connection ??= this.#connect());
      const transaction = connection.transaction(STORE, mode);
      const result = begin(transaction.objectStore(STORE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(result());
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const opening = this.factory().open(NAME, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const connection = opening.result;
        connection.onclose = () => (this.#connection = undefined);
        connection.onversionchange = () => connection.close();
        resolve(connection);
      };
    });
  }
}
