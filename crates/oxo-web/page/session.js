// What the server said on arrival, the words in the visitor's language, and what this browser remembers.

/** @import {Hello} from './types.js' */

/** Filled before any page is drawn. */
export const session = /** @type {Hello} */ ({ messages: {} });

/** The message `web-KEY` of the Fluent files.
 * @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  return (session.messages[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Stands in for local storage where the browser forbids it. @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(`oxo.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`oxo.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

/** The address of a page. It is all in the fragment, which browsers send to nobody.
 * @param {string} page @param {Record<string, string | number | null | undefined>} params */
export function address(page, params = {}) {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${query && '?'}${query.replaceAll('%2F', '/')}`;
}
