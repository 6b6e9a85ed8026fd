// The address bar. Every change to it goes through here.

/** Safari throws at the 100th `replaceState` in 30 seconds. After a burst, the rest are spaced to stay under that. */
const WINDOW_MS = 30_000;
const BURST = 30;
const SPACING_MS = 600;

/** When the latest rewrites were made. @type {number[]} */
let recent = [];
/** The address of the page on show. @type {string | null} */
let shown = null;
/** A rewrite that waits its turn. @type {string | null} */
let waiting = null;
let timer = 0;

/** A link or Back changes the address at once, but the old page lives on until `hashchange`. */
const isLeaving = () => location.hash !== shown;

/** The address of a page. It is all in the fragment, which browsers send to nobody.
 * @param {string} page @param {Record<string, string | number | null | undefined>} params */
export function address(page, params = {}) {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${query && '?'}${query.replaceAll('%2F', '/')}`;
}

/** The page that the address names, and its parameters. @returns {[string, URLSearchParams]} */
export function here() {
  const hash = waiting && !isLeaving() ? waiting : location.hash;
  const [name, query] = hash.replace(/^#\/?/, '').split('?');
  return [name, new URLSearchParams(query)];
}

/** Hands the address to the page that is about to be shown. */
export function arrive() {
  if (isLeaving()) flush();
  shown = location.hash;
  return here();
}

function flush() {
  clearTimeout(timer);
  const rewritten = waiting;
  waiting = null;
  if (!rewritten || isLeaving() || rewritten === shown) return;
  recent.push(performance.now());
  try {
    history.replaceState(null, '', rewritten);
    shown = location.hash;
  } catch {
    // The page works without its address, and the next rewrite brings that up to date.
  }
}

/** Makes the address say what the page now shows, for a reload, a bookmark or Back. @param {string} hash */
export function rewrite(hash) {
  const scheduled = waiting !== null;
  waiting = hash;
  recent = recent.filter((time) => performance.now() - time < WINDOW_MS);
  if (recent.length < BURST) flush();
  else if (!scheduled) timer = setTimeout(flush, SPACING_MS);
}

/** Opens a page, afresh if it is the one on show. Resolves once the old one has gone.
 * @param {string} hash @param {{replace?: boolean}} options With `replace`, Back skips the page on show. */
export function go(hash, { replace = false } = {}) {
  flush();
  const left = new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true }));
  if (hash === location.hash) window.dispatchEvent(new Event('hashchange'));
  else if (replace) location.replace(hash);
  else location.hash = hash;
  return left;
}

/** Aborts when this page is left, so that a late answer opens no dialog over the next. */
export function untilLeft() {
  const stay = new AbortController();
  window.addEventListener('hashchange', () => stay.abort(), { once: true });
  return stay.signal;
}

document.addEventListener('click', ({ target }) => target instanceof Element && target.closest('a') && flush());
