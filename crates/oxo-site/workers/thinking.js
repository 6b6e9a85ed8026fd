// Running the service's errands: one after another in a worker that keeps its tables, and a long solve in another.

import { pause } from '../calls.js';
import { compile } from '../site/compile.js';

/** @import {Outcome, Task} from './thinker.js' */
/** @import {Tables} from './tables.js' */
/** @typedef {{id: number, kind: 'question' | 'turn' | 'solve', table: string, pause: number, errand: string}} Order */

/** Ending a worker loses its tables, so work that is no longer wanted gets this long to end by itself. */
const GRACE_MS = 300;
const RETRY_MS = 2000;

/** Its message is the key of what to tell the player. */
class Failure extends Error {}

/** Keeps trying, since the network may go just after the first board has come. */
async function fetchEngine() {
  for (let tries = 1; ; tries += 1) {
    try {
      const module = await compile('thinker');
      if (tries > 1) postMessage({ engineMissing: false });
      return module;
    } catch {
      postMessage({ engineMissing: true });
      await pause(RETRY_MS);
    }
  }
}

class Thinker {
  /** The kept table that it has read. */
  table = '';
  /** The table that it was started to do without. */
  forgoes = '';
  ended = false;
  #worker = new Worker(new URL('thinker.js', import.meta.url), { type: 'module' });
  #interrupt = () => {};
  #ready;

  /** @param {Promise<WebAssembly.Module>} engine */
  constructor(engine, frugal = false) {
    this.#ready = engine.then((module) => this.#send({ module, frugal })).catch(() => {});
  }

  /** Rejects if the worker has ended, or does. @param {Task} task @param {(done: number | null) => void} [onProgress] */
  async ask(task, onProgress) {
    await this.#ready;
    return this.#send(task, onProgress);
  }

  end() {
    this.ended = true;
    this.#worker.terminate();
    this.#interrupt();
  }

  /** @param {Task} task @param {(done: number | null) => void} [onProgress] @returns {Promise<Outcome>} */
  #send(task, onProgress) {
    return new Promise((resolve, reject) => {
      this.#interrupt = () => reject(new Error('the thinker has ended'));
      if (this.ended) return this.#interrupt();
      this.#worker.onerror = (event) => (event.preventDefault(), this.end());
      this.#worker.onmessage = ({ data }) =>
        data.crashed ? this.end() : data.outcome ? resolve(data.outcome) : onProgress?.(data.done);
      this.#worker.postMessage(task);
    });
  }
}

export class Thinking {
  /** Cancels each errand that is under way or waiting. @type {Map<number, AbortController>} */
  #out = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Thinker | undefined} */
  #thinker;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #engine;
  #tables;
  #tell;

  /** @param {Tables} tables @param {(event: object) => void} tell */
  constructor(tables, tell) {
    this.#tables = tables;
    this.#tell = tell;
  }

  /** Starts a worker before it is needed. */
  prepare() {
    this.#thinker ??= this.#hire();
  }

  #hire(frugal = false) {
    return new Thinker((this.#engine ??= fetchEngine()), frugal);
  }

  /** @param {Order} order */
  async start(order) {
    const control = new AbortController();
    const { signal } = control;
    this.#out.set(order.id, control);
    const due = order.pause > 0 && pause(order.pause);
    try {
      const finding = await (order.kind === 'solve' ? this.#solve(order, signal) : this.#inTurn(order, signal));
      await due;
      this.#tell({ found: { errand: order.id, finding } });
    } catch (error) {
      if (signal.aborted) return;
      this.#tell({ failed: { errand: order.id, why: error instanceof Failure ? error.message : 'engine-failed' } });
      if (order.kind === 'turn') postMessage({ stalled: true });
    } finally {
      this.#out.delete(order.id);
    }
  }

  /** @param {number} id */
  cancel(id) {
    this.#out.get(id)?.abort();
  }

  /** @param {Order} order @returns {(done: number | null) => void} */
  #progressOf({ id }) {
    return (done) => this.#tell({ progress: { errand: id, done } });
  }

  /** @param {Order} order @param {AbortSignal} signal */
  #inTurn(order, signal) {
    const work = this.#queue.then(async () => {
      signal.throwIfAborted();
      try {
        return await this.#think(await this.#thinkerFor(order.table), order, signal);
      } catch {
        // Most likely there was no memory for a table, and a search needs little.
        signal.throwIfAborted();
        this.#thinker = Object.assign(this.#hire(true), { forgoes: order.table });
        return this.#think(this.#thinker, order, signal);
      }
    });
    this.#queue = work.catch(() => {});
    return work;
  }

  /** A worker never gives memory back, so each holds one kept table at most. @param {string} table */
  async #thinkerFor(table) {
    if (this.#thinker?.forgoes && this.#thinker.forgoes !== table) this.#thinker.end();
    const old = this.#thinker?.ended ? undefined : this.#thinker;
    const packed = old?.table !== table && (await this.#tables.read(table));
    if (!packed) return (this.#thinker = old ?? this.#hire());
    if (old?.table || old?.forgoes) old.end();
    const thinker = (this.#thinker = old && !old.ended ? old : this.#hire());
    thinker.table = table;
    const { failure } = await thinker.ask({ load: table, packed });
    if (failure === 'damage') {
      thinker.table = '';
      await this.#tables.forget(table);
    }
    return thinker;
  }

  /** @param {Thinker} thinker @param {Order} order @param {AbortSignal} signal */
  async #think(thinker, order, signal) {
    signal.throwIfAborted();
    let working = true;
    signal.addEventListener('abort', () => pause(GRACE_MS).then(() => working && thinker.end()));
    try {
      return (await thinker.ask({ errand: order.errand, keep: false }, this.#progressOf(order))).finding;
    } finally {
      working = false;
    }
  }

  /** Downloads the table if the site has it, and otherwise builds it. @param {Order} order @param {AbortSignal} signal */
  async #solve(order, signal) {
    const { table, errand } = order;
    const thinker = this.#hire();
    signal.addEventListener('abort', () => thinker.end());
    try {
      const fetched = await this.#tables.download(table, signal, this.#progressOf(order)).catch(() => {
        throw new Failure('table-download-failed');
      });
      const { failure } = fetched ? await thinker.ask({ load: table, packed: fetched }) : {};
      if (failure) throw new Failure(failure === 'damage' ? 'table-download-damaged' : 'table-no-memory');
      const { finding, packed = fetched } = await thinker.ask({ errand, keep: !fetched }, this.#progressOf(order));
      if (packed) await this.#tables.keep(table, packed);
      return finding;
    } catch (error) {
      throw error instanceof Failure ? error : new Failure('table-no-memory');
    } finally {
      thinker.end();
    }
  }
}
