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

/** A stream's first event comes at once, unless a proxy holds it back. The room is then asked for at intervals. */
const HELD_BACK_MS = 2000;
const POLL_MS = 1000;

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

/** @param {Response} response @returns {AsyncGenerator<Room[]>} The rooms in each piece that arrives. */
async function* readEvents({ body }) {
  const reader = /** @type {NonNullable<Response['body']>} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unread + chunk.value).split('\n');
    unread = lines.pop() ?? '';
    yield lines.filter((line) => line.startsWith('data: ')).map((line) => JSON.parse(line.slice('data: '.length)));
  }
}

/** Follows a room for as long as one connection lasts. A stream that is held back stays open all the same, since it
 * shows the others that this player is there.
 * @param {Pass} pass @param {AbortSignal} left @param {(room: Room, first: boolean) => void} onRoom
 * @returns {Promise<boolean>} Whether only such a stream has ended, and the server still answers. */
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
  let [first, polling] = [true, false];
  /** @param {Room[]} rooms */
  const hear = (rooms) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, SILENCE_MS);
    for (const state of rooms) {
      onRoom(state, first);
      first = false;
    }
  };
  const stream = async () => {
    for await (const rooms of readEvents(await send(`rooms/${room}/events`, { token, signal })))
      if (!polling) hear(rooms);
  };
  const poll = async () => {
    await pause(HELD_BACK_MS);
    polling = first;
    if (!polling) return streaming;
    for (;;) {
      hear([await api(`rooms/${room}`, { token, signal })]);
      await pause(POLL_MS);
    }
  };
  const streaming = stream();
  try {
    await Promise.race([streaming, poll()]);
  } catch (error) {
    if (error instanceof Refusal && [403, 404, 410].includes(error.status)) throw error;
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
  return polling && !first;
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
    const isReachable = await listen(pass, left, onRoom);
    if (isReachable || left.aborted || document.hidden) continue;
    onLost();
    await pause(RETRY_MS);
  }
}
