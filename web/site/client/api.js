// Talking to the storage worker, which stands in for the server. The builder puts this in place of the page's api.js.

import { Refusal, encode, pause } from '../../page/src/calls.js';
import { exchange } from './worker.js';

/** @import {Call} from '../../page/src/calls.js' */
/** @import {Pass, Room} from '../../page/src/types.js' */

const RETRY_MS = 1000;

/** The requests after which there is a game to keep. */
const SAVING = /^(import|links\/play|rooms\/\w+\/(actions|link))$/;

/** Asked once a visit, since Firefox puts the question to the user. @type {Promise<unknown> | undefined} */
let persisting;

export { Refusal, pause };

export const STANDALONE = true;

/** @template T @param {string} path @param {Call} call @returns {Promise<T>} */
export async function api(path, { method, body, token, signal } = {}) {
  /** @type {T[]} */
  const responses = [];
  const request = { method: method ?? (body ? 'POST' : 'GET'), path, token, body: encode(body) };
  await exchange(request, signal, (/** @type {T} */ response) => responses.push(response) > 0);
  if (SAVING.test(path)) persisting ??= navigator.storage?.persist().catch(() => {});
  signal?.throwIfAborted();
  return responses[0];
}

/** Follows a room until `left` aborts, but not while the page is hidden, which stops the game's clock. Rejects only
 * if the room has gone.
 * @param {Pass} pass @param {AbortSignal} left
 * @param {(room: Room, first: boolean) => void} onRoom @param {() => void} onLost */
export async function follow({ room, token }, left, onRoom, onLost) {
  while (!left.aborted) {
    const shown = new AbortController();
    const { signal } = shown;
    left.addEventListener('abort', () => shown.abort(), { signal });
    document.addEventListener('visibilitychange', () => shown.abort(), { signal });
    let heard = 0;
    const hear = (/** @type {Room} */ state) => (onRoom(state, (heard += 1) === 1), false);
    try {
      if (document.hidden) await new Promise((resolve) => signal.addEventListener('abort', resolve));
      else await exchange({ method: 'GET', path: `rooms/${room}/events`, token }, signal, hear);
    } catch (error) {
      if (signal.aborted) continue;
      if (error instanceof Refusal && error.status < 500) throw error;
      onLost();
      await pause(RETRY_MS);
    } finally {
      shown.abort();
    }
  }
}
