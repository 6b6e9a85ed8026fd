// Talking to the server. The static site has site/client/api.js in place of this file, and differs in nothing else.

import { Refusal, encode, pause } from './calls.js';
import { recall, t } from './session.js';

/** @import {Call} from './calls.js' */
/** @import {Pass, Room} from './types.js' */

const RETRY_MS = 1000;
/** A connection can die with no error, so a request that takes longer than this has failed. */
const DEADLINE_MS = 7000;
const PROBE_MS = 2500;
/** The server sends something every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 25_000;

export { Refusal, pause };

/** Whether the page runs with no server. */
export const STANDALONE = /** @type {boolean} */ (false);

/** Tells the event streams, which may be as dead as the request that found out. */
const network = new EventTarget();

/** @param {string} path @param {Call} call */
async function send(path, { method, body, token, signal }) {
  const headers = new Headers();
  const language = recall('language');
  if (language) headers.set('Oxo-Language', language);
  const pairing = recall('pairing');
  if (pairing) headers.set('Oxo-Pairing', encodeURIComponent(pairing));
  if (token) headers.set('Authorization', `Bearer ${encodeURIComponent(token)}`);
  const sent = encode(body);
  if (typeof sent === 'string') headers.set('Content-Type', 'application/json');
  const request = { method: method ?? (body ? 'POST' : 'GET'), headers, body: sent, signal };
  const response = await fetch(`api/${path}`, request);
  if (response.ok) return response;
  const { error = 'unknown', message = t('offline'), option } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, error, message, option);
}

/** Aborts `request` if the server seems to have gone before it ends.
 * @param {AbortController} request @param {boolean} patient */
async function supervise(request, patient) {
  const { signal } = request;
  await pause(patient ? PROBE_MS : DEADLINE_MS);
  while (patient && !signal.aborted && (await api('hello', { signal }).catch(() => null))) await pause(PROBE_MS);
  request.abort();
}

/** @template T @param {string} path @param {Call} call @returns {Promise<T>} */
export async function api(path, call = {}) {
  call.signal?.throwIfAborted();
  const request = new AbortController();
  const { signal } = request;
  call.signal?.addEventListener('abort', () => request.abort(), { signal });
  supervise(request, Boolean(call.patient));
  try {
    const answer = await (await send(path, { ...call, signal })).json();
    call.signal?.throwIfAborted();
    return answer;
  } catch (error) {
    call.signal?.throwIfAborted();
    if (error instanceof Refusal) throw error;
    network.dispatchEvent(new Event('lost'));
    throw new Refusal(0, 'offline', t('offline'));
  } finally {
    request.abort();
  }
}

/** @param {Pass} pass @param {AbortSignal} left @param {(room: Room, first: boolean) => void} onRoom */
async function listen({ room, token }, left, onRoom) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  const { signal } = connection;
  left.addEventListener('abort', hangUp, { signal });
  window.addEventListener('offline', hangUp, { signal });
  network.addEventListener('lost', hangUp, { signal });
  // Browsers allow six connections to a server, so a hidden tab gives up its own.
  document.addEventListener('visibilitychange', hangUp, { signal });
  let watchdog = setTimeout(hangUp, DEADLINE_MS);
  try {
    const response = await send(`rooms/${room}/events`, { token, signal });
    const reader = /** @type {NonNullable<Response['body']>} */ (response.body)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let unread = '';
    let first = true;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const lines = (unread + chunk.value).split('\n');
      unread = lines.pop() ?? '';
      for (const line of lines.filter((text) => text.startsWith('data: '))) {
        onRoom(JSON.parse(line.slice('data: '.length)), first);
        first = false;
      }
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/** Follows a room until `left` aborts, reconnecting as often as needed. Every event is the whole state, so nothing
 * is missed. Rejects only if the server no longer admits this pass.
 * @param {Pass} pass @param {AbortSignal} left
 * @param {(room: Room, first: boolean) => void} onRoom @param {() => void} onLost */
export async function follow(pass, left, onRoom, onLost) {
  while (!left.aborted) {
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
      continue;
    }
    await listen(pass, left, onRoom).catch((error) => {
      if (error instanceof Refusal && [403, 404, 410].includes(error.status)) throw error;
    });
    if (left.aborted || document.hidden) continue;
    onLost();
    await pause(RETRY_MS);
  }
}
