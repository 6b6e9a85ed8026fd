// Keeps the module's rows in IndexedDB, for any number of tabs.
//
// Each piece of work is one transaction, and transactions take turns even across tabs: it reads what others wrote,
// does the work, and writes the changes under the next revision. A removed row stays, as null, so that others see it go.

import { committed, openDatabase, result } from './database.js';

/** @typedef {[key: string, value: string | null][]} Rows */
/** Why games are not being saved. @typedef {'refused' | 'full' | 'outdated' | 'diverged'} Trouble */

/** @param {unknown} error @returns {Trouble} */
function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'outdated' : 'refused';
}

export class RowStore {
  /** @type {Trouble | null} */
  trouble = null;
  /** @type {IDBDatabase | null} */
  #database = null;
  #revision = 0;
  /** Changes that could not be written, and go with the next. @type {Map<string, string | null>} */
  #unsaved = new Map();
  #tabs = new BroadcastChannel('oxo rows');

  /** @param {() => void} onChange Another tab has written. */
  constructor(onChange) {
    this.#tabs.onmessage = onChange;
  }

  /** Does `work` once, with the rows that are new to it, whether or not they can be read or its changes written.
   * Resolves when they have been. One call must end before the next begins.
   * @template {{changes: Rows}} T @param {(fresh: Rows) => T} work @returns {Promise<T>} */
  async transact(work) {
    const opened = await this.#begin();
    const done = work(opened?.fresh ?? []);
    for (const [key, value] of done.changes) this.#unsaved.set(key, value);
    if (opened && this.#unsaved.size > 0) await this.#write(opened.rows);
    return done;
  }

  async #begin() {
    if (this.trouble === 'outdated' || this.trouble === 'diverged') return null;
    // Browsers close the connection of a page that was long in the background, so a failure gets a second try.
    for (let tries = this.#database ? 2 : 1; tries > 0; tries -= 1) {
      try {
        this.#database ??= await openDatabase(() => (this.trouble = 'outdated'));
        const rows = this.#database.transaction('rows', 'readwrite').objectStore('rows');
        const fresh = await this.#read(rows);
        return fresh && { rows, fresh };
      } catch (error) {
        this.#database?.close();
        this.#database = null;
        this.trouble = troubleOf(error);
      }
    }
    return null;
  }

  /** @param {IDBObjectStore} rows @returns {Promise<Rows | null>} */
  async #read(rows) {
    const revisions = rows.index('revision');
    const latest = Number((await result(revisions.openKeyCursor(null, 'prev')))?.key ?? 0);
    // Changes made to an older state may use the same numbers as the other tab's, and would overwrite its games.
    // A revision that went back means that the site's data was cleared.
    if (latest < this.#revision || (latest > this.#revision && this.#unsaved.size > 0)) {
      this.trouble = 'diverged';
      return null;
    }
    if (this.#unsaved.size === 0) this.trouble = null;
    if (latest === this.#revision) return [];
    const fresh = await result(revisions.getAll(IDBKeyRange.lowerBound(this.#revision, true)));
    this.#revision = latest;
    return fresh.map(({ key, value }) => [key, value]);
  }

  /** @param {IDBObjectStore} rows */
  async #write(rows) {
    const revision = this.#revision + 1;
    /** @type {unknown} */
    let refusal;
    try {
      for (const [key, value] of this.#unsaved) rows.put({ key, value, revision });
    } catch (error) {
      refusal = error;
      rows.transaction.abort();
    }
    try {
      await committed(rows.transaction);
    } catch (error) {
      this.trouble = troubleOf(refusal ?? error);
      return;
    }
    this.#revision = revision;
    this.#unsaved.clear();
    this.trouble = null;
    this.#tabs.postMessage(null);
  }
}
