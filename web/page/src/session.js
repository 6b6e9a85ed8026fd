// What the server said on arrival, the words in the visitor's language, and what this browser remembers.

/** @import {Hello, Rules} from './types.js' */

/** All that can be said before the server has sent its messages. */
const UNREACHABLE = {
  en: 'The server does not answer. Reconnecting…',
  es: 'El servidor no responde. Reconectando…',
  ca: 'El servidor no respon. Reconnectant…',
};

/** Stands in for storage where the browser forbids it. @type {Map<string, string>} */
const fallback = new Map();

/** The visitor's languages, best first. */
export const languages = () => [recall('language') ?? '', ...navigator.languages];

/** For what must be said before the messages have come. @param {Record<string, string | undefined>} versions */
export function inOwnLanguage(versions) {
  const known = languages().map((tag) => versions[tag.slice(0, 2)]);
  return String(known.find(Boolean) ?? versions.en);
}

const reconnecting = inOwnLanguage(UNREACHABLE);
/** @type {Record<string, string>} */
const messages = { reconnecting, offline: reconnecting, retrying: '' };

/** Filled before any page is drawn. */
export const session = /** @type {Hello} */ ({ messages });

/** The message `web-KEY` of the Fluent files, with its variables filled in.
 * @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  return (session.messages[key] ?? key).replace(/\{([\w-]+)\}/g, (variable, name) => String(values[name] ?? variable));
}

/** @typedef {'localStorage' | 'sessionStorage'} StorageArea */

/** @param {string} key @param {StorageArea} area @returns {string | null} */
export function recall(key, area = 'localStorage') {
  try {
    return fallback.get(key) ?? window[area].getItem(`oxo.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @param {StorageArea} area */
export function remember(key, value, area = 'localStorage') {
  try {
    window[area].setItem(`oxo.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

/** The opponent chosen last in this browser, or else the service's default. */
export const lastOpponent = () => recall('opponent') ?? session.opponent;

/** The rules last shown in this tab, which a page opens with if its address names none. */
export function currentRules() {
  return recall('rules', 'sessionStorage') ?? session.rules.flags;
}

/** @param {Rules} rules */
export function setCurrentRules({ flags }) {
  remember('rules', flags, 'sessionStorage');
}
