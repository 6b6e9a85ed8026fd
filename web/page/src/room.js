// A room as this page knows it: the newest state, and the way to act on it.

import { api, follow } from './api.js';
import { showTrouble } from './notices.js';
import { t } from './session.js';

/** @import {Pass, Room} from './types.js' */

export class LiveRoom {
  /** The version at which an action is on its way. @type {number | null} */
  #sentAt = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onChange;

  /** @param {Pass} pass @param {Room} state @param {AbortSignal} signal @param {(before: Room) => void} onChange */
  constructor(pass, state, signal, onChange) {
    this.pass = pass;
    this.state = state;
    this.signal = signal;
    this.#onChange = onChange;
  }

  /** Keeps `state` current until the page is left or the game is deleted. Rejects if the pass no longer admits. */
  async follow() {
    const done = new AbortController();
    const connected = () => showTrouble(this, null);
    this.signal.addEventListener('abort', () => done.abort());
    done.signal.addEventListener('abort', connected);
    /** @param {Room} room @param {boolean} first Whether it opens a connection, perhaps to a restarted server. */
    const onRoom = (room, first) => {
      connected();
      if (first || room.version >= this.state.version) this.#receive(room);
      if (room.deleted) done.abort();
    };
    await follow(this.pass, done.signal, onRoom, () => showTrouble(this, t('reconnecting'))).finally(connected);
  }

  /** @param {string} action */
  can(action) {
    return this.state.can.includes(action);
  }

  /** @param {string} action @param {object} details */
  async act(action, details = {}) {
    const { version } = this.state;
    // A second action on the same state would only be refused as stale.
    if (this.#sentAt === version) return;
    this.#sentAt = version;
    try {
      /** @type {Room} */
      const after = await this.ask('actions', { body: { action, version, ...details } });
      // Otherwise the event stream has been quicker.
      if (after.version > this.state.version) this.#receive(after);
    } finally {
      if (this.#sentAt === version) this.#sentAt = null;
    }
  }

  /** Acts after the earlier presses have been answered, if it still can. @param {string} action */
  actInTurn(action) {
    const acted = this.#queue.then(() => (this.can(action) ? this.act(action) : undefined));
    this.#queue = acted.catch(() => {});
    return acted;
  }

  /** @template T @param {string} path Within the room. @param {import('./calls.js').Call} call @returns {Promise<T>} */
  ask(path, call = {}) {
    return api(`rooms/${this.pass.room}/${path}`, { token: this.pass.token, signal: this.signal, ...call });
  }

  /** @param {Room} room */
  #receive(room) {
    const before = this.state;
    this.state = room;
    if (JSON.stringify(room) !== JSON.stringify(before)) this.#onChange(before);
  }
}
