// The page's end of the storage worker: starting it, and matching its responses to requests.

import { Refusal, pause } from '../../page/src/calls.js';
import { inOwnLanguage, languages, t } from '../../page/src/session.js';
import { compile } from '../workers/compile.js';
import { isSaving, showAlert } from './alerts.js';
import { keepOffline } from './updates.js';

/** @typedef {{status: number, body: string}} WorkerResponse */
/** @typedef {{method: string, path: string, token?: string, body?: string | Blob}} Request */

/** All that can be said without the module, which has the messages. */
const UNLOADED = {
  en: 'oxo could not be loaded. Check your connection, and reload the page.',
  es: 'No se ha podido cargar oxo. Comprueba la conexión y recarga la página.',
  ca: "No s'ha pogut carregar oxo. Comprova la connexió i recarrega la pàgina.",
};
/** The first board does not share the network with the copy for offline use. */
const OFFLINE_AFTER_MS = 1000;

/** Who waits for the responses to each request. @type {Map<number, (response: WorkerResponse) => void>} */
const waiting = new Map();
let requests = 0;
/** @type {Promise<Worker> | undefined} */
let started;

/** Whoever waits asks again, and the next request starts another worker. @param {Worker} worker */
function stop(worker) {
  worker.terminate();
  started = undefined;
  const body = JSON.stringify({ error: 'internal', message: t('storage-restarted') });
  waiting.forEach((hear) => hear({ status: 500, body }));
}

/** @param {Worker} worker @param {unknown} cause */
function giveUp(worker, cause) {
  console.error(cause);
  stop(worker);
}

/** The module compiles while the worker starts. */
async function start() {
  const worker = new Worker(new URL('storage-worker.js', import.meta.url), { type: 'module' });
  const listening = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  try {
    const [module] = await Promise.all([compile('storage'), listening]);
    worker.postMessage(module);
  } catch (error) {
    giveUp(worker, error);
    throw new Refusal(503, 'unloaded', inOwnLanguage(UNLOADED));
  }
  worker.onmessage = ({ data }) =>
    data.response
      ? waiting.get(data.id)?.(data.response)
      : data.crashed
        ? giveUp(worker, data.crashed)
        : showAlert(data);
  // WebKit freezes the worker of a page that is kept for Back, even within a transaction, which then shuts every
  // other tab out. A worker with unsaved games has all that there is of them, so it stays.
  onpagehide = () => {
    if (isSaving()) stop(worker);
  };
  return worker;
}

/** Makes a request, and passes on its responses until `onResponse` returns true. Rejects on a refusal, or
 * when `signal` aborts.
 * @template T @param {Request} request @param {AbortSignal | undefined} signal @param {(response: T) => boolean} onResponse */
export async function exchange({ body, ...request }, signal, onResponse) {
  const worker = await (started ??= start());
  signal?.throwIfAborted();
  const id = (requests += 1);
  const over = new AbortController();
  if (id === 1) pause(OFFLINE_AFTER_MS).then(keepOffline);
  try {
    await new Promise((resolve, reject) => {
      const abandon = () => {
        waiting.delete(id);
        worker.postMessage({ event: { abandoned: id } });
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', abandon, { signal: over.signal });
      waiting.set(id, ({ status, body }) => {
        const response = JSON.parse(body);
        if (status >= 400) reject(new Refusal(status, response.error, response.message, response.option));
        else if (onResponse(response)) resolve(null);
      });
      worker.postMessage({ event: { request: { id, ...request, languages: languages() } }, body });
    });
  } finally {
    over.abort();
    waiting.delete(id);
  }
}
