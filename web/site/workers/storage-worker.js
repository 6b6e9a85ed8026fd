// The worker that stands in for the server. It handles one event at a time, and stores what that changed before it
// responds. The engine is in other workers, so this one always responds at once.

import init, { Service } from 'oxo-storage';

import { RowStore } from './rows.js';
import { Tables } from './tables.js';
import { TaskRunner } from './task-runner.js';

/** @import {Rows, Trouble} from './rows.js' */
/** @import {Task} from './task-runner.js' */
/**
 * @typedef {object} Effects
 * @property {Rows} changes
 * @property {[id: number, response: {status: number, body: string}][]} responses
 * @property {Task[]} tasks
 * @property {number[]} cancelled
 */

const store = new RowStore(() => enqueue('changed'));
const tables = new Tables();
const runner = new TaskRunner(tables, enqueue);
/** @type {Service} */
let service;
/** @type {Trouble | null} */
let trouble = null;

/** Nothing is done until the page has sent the module. @type {Promise<void>} */
let queue = new Promise((resolve) => (self.onmessage = resolve)).then(async ({ data: module }) => {
  self.onmessage = ({ data: { event, body } }) => enqueue(event, body);
  await init({ module_or_path: module });
  service = new Service();
  runner.prepare();
});

/** @param {object | string} event @param {string | Blob} [body] */
function enqueue(event, body) {
  queue = queue.then(() => handle(event, body));
  // The module cannot be trusted after a panic, so the page starts another worker, from what is stored.
  queue.catch((error) => postMessage({ crashed: String(error) }));
}

/** @param {object | string} event @param {string | Blob} [body] */
async function handle(event, body = '') {
  const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  const available = await tables.changes();
  /** @type {Effects} */
  const effects = await store.transact((rows) =>
    JSON.parse(service.handle(JSON.stringify({ rows, tables: available, event }), bytes)),
  );
  if (store.trouble !== trouble) postMessage({ trouble: (trouble = store.trouble) });
  for (const [id, response] of effects.responses) postMessage({ id, response });
  effects.tasks.forEach((task) => runner.start(task));
  effects.cancelled.forEach((id) => runner.cancel(id));
}

postMessage('listening');
