// Solved tables: those that the site ships, and those that this browser has stored. Each is gzipped, and named by its rules.

import { committed, openDatabase, result } from './database.js';

/** @typedef {Record<string, {path: string, bytes: number} | undefined>} Catalogue */

/** The builder defines `self.shippedTables`. */
const SHIPPED = /** @type {Catalogue} */ (/** @type {{shippedTables?: Catalogue}} */ (self).shippedTables);

export class Tables {
  /** Those that could not be stored, which last as long as the tab. @type {Map<string, ArrayBuffer>} */
  #unstored = new Map();
  /** @type {string[]} */
  #names = [];
  #changed = true;
  #tabs = new BroadcastChannel('oxo tables');

  constructor() {
    this.#tabs.onmessage = () => (this.#changed = true);
  }

  /** What the module needs to know, if that has changed since the last call. */
  async changes() {
    if (!this.#changed) return null;
    this.#changed = false;
    const stored = await this.#use('readonly', (store) => store.getAllKeys()).catch(() => []);
    this.#names = [...stored.map(String), ...this.#unstored.keys()];
    const sizes = Object.entries(SHIPPED).map(([name, table]) => [name, table?.bytes]);
    return { stored: this.#names, shipped: Object.fromEntries(sizes) };
  }

  /** @param {string} name @returns {Promise<ArrayBuffer | undefined>} */
  async read(name) {
    if (!this.#names.includes(name)) return undefined;
    const packed =
      this.#unstored.get(name) ?? (await this.#use('readonly', (store) => store.get(name)).catch(() => {}));
    this.#changed ||= !packed;
    return packed;
  }

  /** @param {string} name @param {ArrayBuffer} packed */
  async save(name, packed) {
    try {
      await this.#use('readwrite', (store) => store.put(packed, name));
    } catch {
      this.#unstored.set(name, packed);
      postMessage({ tableUnsaved: true });
    }
    this.#announce();
  }

  /** @param {string} name */
  async remove(name) {
    this.#unstored.delete(name);
    await this.#use('readwrite', (store) => store.delete(name)).catch(() => {});
    this.#announce();
  }

  /** Gives nothing if the site does not ship this table.
   * @param {string} name @param {AbortSignal} signal @param {(done: number) => void} onProgress */
  async download(name, signal, onProgress) {
    const table = SHIPPED[name];
    if (!table) return undefined;
    // It is stored in the database, and the browser's cache must not serve a damaged copy again.
    const { ok, body } = await fetch(new URL(table.path, import.meta.url), { signal, cache: 'no-store' });
    if (!ok || !body) throw new Error('no table');
    let arrived = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        onProgress(Math.min((arrived += chunk.length) / table.bytes, 1));
        stream.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  }

  #announce() {
    this.#changed = true;
    this.#tabs.postMessage(null);
  }

  /** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} act */
  async #use(mode, act) {
    const database = await openDatabase(() => {});
    try {
      const transaction = database.transaction('tables', mode);
      const [value] = await Promise.all([result(act(transaction.objectStore('tables'))), committed(transaction)]);
      return value;
    } finally {
      database.close();
    }
  }
}
