// What happens when a request fails. There are two kinds.
// What a page needs in order to show itself is asked for with `load`, which keeps trying and says so.
// What the visitor does is sent once, with `api`. A refusal that nobody catches is shown, and the control stays.

import { Refusal, api, pause } from './api.js';
import { report, showTrouble } from './notices.js';
import { t } from './session.js';

/** @import {Call} from './calls.js' */

const RETRY_MS = { first: 500, longest: 4000 };

/** Whether the same request may succeed later. @param {unknown} error @returns {error is Refusal} */
const isTemporary = (error) => error instanceof Refusal && [0, 408, 500, 502, 503, 504].includes(error.status);

/** For a request that is safe to repeat. It ends with the answer, a lasting refusal, or when `call.signal` aborts.
 * @template T @param {string} path @param {Call} call @returns {Promise<T>} */
export async function load(path, call = {}) {
  const cause = {};
  const clear = () => showTrouble(cause, null);
  call.signal?.addEventListener('abort', clear);
  try {
    for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
      try {
        return await api(path, call);
      } catch (error) {
        if (!isTemporary(error)) throw error;
        showTrouble(cause, error.status === 0 ? t('reconnecting') : `${error.message} ${t('retrying')}`);
        await pause(wait);
      }
    }
  } finally {
    call.signal?.removeEventListener('abort', clear);
    clear();
  }
}

/** Leaving a page aborts its requests, which is no failure. @param {unknown} error */
const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';

export function reportRefusals() {
  window.addEventListener('unhandledrejection', (event) => {
    if (!isAbort(event.reason)) report(event.reason);
    // Anything else is a fault of the page's, and belongs in the console too.
    if (isAbort(event.reason) || event.reason instanceof Refusal) event.preventDefault();
  });
}
