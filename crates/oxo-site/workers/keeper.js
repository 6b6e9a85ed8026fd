// The worker that stands in for the server. It takes one event at a time, and stores what that changed before anyone
// hears of it. The engine is in other workers, so this one always answers at once.

import { Mirror } from './mirror.js';
import { instantiate } from './module.js';
import { Tables } from './tables.js';
import { Thinking } from './thinking.js';

/** @import {Rows, Trouble} from './mirror.js' */
/** @import {Run} from './module.js' */
/** @import {Order} from './thinking.js' */
/**
 * @typedef {object} Effects
 * @property {Rows} changes
 * @property {[id: number, response: {status: number, body: string}][]} answers
 * @property {Order[]} orders
 * @property {number[]} cancelled
 */

const mirror = new Mirror(() => tell('news'));
const tables = new Tables();
const thinking = new Thinking(tables, tell);
/** @type {Run} */
let run;
/** @type {Trouble | null} */
let trouble = null;

/** Nothing is done until the page has sent the module. @type {Promise<void>} */
let queue = new Promise((resolve) => (self.onmessage = resolve)).then(async ({ data: module }) => {
  self.onmessage = ({ data: { event, body } }) => tell(event, body);
  run = await instantiate(module);
  thinking.prepare();
});

/** @param {object | string} event @param {string | Blob} [body] */
function tell(event, body) {
  queue = queue.then(() => step(event, body));
  // The module cannot be trusted after a fault, so the page starts another worker, from what is stored.
  queue.catch((error) => postMessage({ crashed: String(error) }));
}

/** @param {object | string} event @param {string | Blob} [body] */
async function step(event, body = '') {
  const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  const known = await tables.news();
  /** @type {Effects} */
  const effects = await mirror.transact((news) => run({ news, tables: known, event }, bytes));
  if (mirror.trouble !== trouble) postMessage({ trouble: (trouble = mirror.trouble) });
  for (const [id, answer] of effects.answers) postMessage({ id, answer });
  effects.orders.forEach((order) => thinking.start(order));
  effects.cancelled.forEach((id) => thinking.cancel(id));
}

postMessage('listening');
