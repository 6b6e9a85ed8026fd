// Running the service's tasks: one after another in a worker that keeps its tables, and a long solve in another.

import { pause } from '../../page/src/calls.js';
import { compile } from './compile.js';

/** @import {Command, Outcome} from './engine-worker.js' */
/** @import {Tables} from './tables.js' */
/** @typedef {{id: number, kind: 'query' | 'turn' | 'solve', table: string, pause: number, json: string}} Task */

/** Ending a worker loses its tables, so work that is no longer wanted gets this long to end by itself. */
const GRACE_MS = 300;
const RETRY_MS = 2000;

/** Its message is the key of what to tell the player. */
class Failure extends Error {}

/** Keeps trying, since the network may go just after the first board has come. */
async function fetchEngine() {
  for (let tries = 1; ; tries += 1) {
    try {
      const module = await compile('engine');
      if (tries > 1) postMessage({ engineMissing: false });
      return module;
    } catch {
      postMessage({ engineMissing: true });
      await pause(RETRY_MS);
    }
  }
}

class EngineWorker {
  /** The stored table that it has read. */
  table = '';
  /** The table for which there was no memory, if it was started to search instead. */
  skippedTable = '';
  ended = false;
  #worker = new Worker(new URL('engine-worker.js', import.meta.url), { type: 'module' });
  #interrupt = () => {};
  #ready;

  /** @param {Promise<WebAssembly.Module>} engine */
  constructor(engine, searchOnly = false) {
    this.#ready = engine.then((module) => this.#send({ module, searchOnly })).catch(() => {});
  }

  /** Rejects if the worker has ended, or does. @param {Command} command @param {(done: number | null) => void} [onProgress] */
  async ask(command, onProgress) {
    await this.#ready;
    return this.#send(command, onProgress);
  }

  end() {
    this.ended = true;
    this.#worker.terminate();
    this.#interrupt();
  }

  /** @param {Command} command @param {(done: number | null) => void} [onProgress] @returns {Promise<Outcome>} */
  #send(command, onProgress) {
    return new Promise((resolve, reject) => {
      this.#interrupt = () => reject(new Error('the engine worker has ended'));
      if (this.ended) return this.#interrupt();
      this.#worker.onerror = (event) => (event.preventDefault(), this.end());
      this.#worker.onmessage = ({ data }) =>
        data.crashed ? this.end() : data.outcome ? resolve(data.outcome) : onProgress?.(data.done);
      this.#worker.postMessage(command);
    });
  }
}

export class TaskRunner {
  /** Cancels each task that is under way or waiting. @type {Map<number, AbortController>} */
  #pending = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {EngineWorker | undefined} */
  #current;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #engine;
  #tables;
  #report;

  /** @param {Tables} tables @param {(event: object) => void} report */
  constructor(tables, report) {
    this.#tables = tables;
    this.#report = report;
  }

  /** Starts a worker before it is needed. */
  prepare() {
    this.#current ??= this.#spawn();
  }

  #spawn(searchOnly = false) {
    return new EngineWorker((this.#engine ??= fetchEngine()), searchOnly);
  }

  /** @param {Task} task */
  async start(task) {
    const control = new AbortController();
    const { signal } = control;
    this.#pending.set(task.id, control);
    const due = task.pause > 0 && pause(task.pause);
    try {
      const result = await (task.kind === 'solve' ? this.#solve(task, signal) : this.#enqueue(task, signal));
      await due;
      this.#report({ finished: { task: task.id, result } });
    } catch (error) {
      if (signal.aborted) return;
      this.#report({ failed: { task: task.id, why: error instanceof Failure ? error.message : 'engine-failed' } });
      if (task.kind === 'turn') postMessage({ stalled: true });
    } finally {
      this.#pending.delete(task.id);
    }
  }

  /** @param {number} id */
  cancel(id) {
    this.#pending.get(id)?.abort();
  }

  /** @param {Task} task @returns {(done: number | null) => void} */
  #progressOf({ id }) {
    return (done) => this.#report({ progress: { task: id, done } });
  }

  /** @param {Task} task @param {AbortSignal} signal */
  #enqueue(task, signal) {
    const work = this.#queue.then(async () => {
      signal.throwIfAborted();
      try {
        return await this.#run(await this.#workerFor(task.table), task, signal);
      } catch {
        // Most likely there was no memory for a table, and a search needs little.
        signal.throwIfAborted();
        this.#current = Object.assign(this.#spawn(true), { skippedTable: task.table });
        return this.#run(this.#current, task, signal);
      }
    });
    this.#queue = work.catch(() => {});
    return work;
  }

  /** A worker never gives memory back, so each holds one stored table at most. @param {string} table */
  async #workerFor(table) {
    if (this.#current?.skippedTable && this.#current.skippedTable !== table) this.#current.end();
    const old = this.#current?.ended ? undefined : this.#current;
    const packed = old?.table !== table && (await this.#tables.read(table));
    if (!packed) return (this.#current = old ?? this.#spawn());
    if (old?.table || old?.skippedTable) old.end();
    const worker = (this.#current = old && !old.ended ? old : this.#spawn());
    worker.table = table;
    const { failure } = await worker.ask({ load: table, packed });
    if (failure === 'damage') {
      worker.table = '';
      await this.#tables.remove(table);
    }
    return worker;
  }

  /** @param {EngineWorker} worker @param {Task} task @param {AbortSignal} signal */
  async #run(worker, task, signal) {
    signal.throwIfAborted();
    let working = true;
    signal.addEventListener('abort', () => pause(GRACE_MS).then(() => working && worker.end()));
    try {
      return (await worker.ask({ task: task.json }, this.#progressOf(task))).result;
    } finally {
      working = false;
    }
  }

  /** Downloads the table if the site has it, and otherwise builds it. @param {Task} task @param {AbortSignal} signal */
  async #solve(task, signal) {
    const { table } = task;
    const worker = this.#spawn();
    signal.addEventListener('abort', () => worker.end());
    try {
      const fetched = await this.#tables.download(table, signal, this.#progressOf(task)).catch(() => {
        throw new Failure('table-download-failed');
      });
      const { failure } = fetched ? await worker.ask({ load: table, packed: fetched }) : {};
      if (failure) throw new Failure(failure === 'damage' ? 'table-download-damaged' : 'table-no-memory');
      const { result, packed = fetched } = await worker.ask(
        { task: task.json, save: fetched ? undefined : table },
        this.#progressOf(task),
      );
      if (packed) await this.#tables.save(table, packed);
      return result;
    } catch (error) {
      throw error instanceof Failure ? error : new Failure('table-no-memory');
    } finally {
      worker.end();
    }
  }
}
