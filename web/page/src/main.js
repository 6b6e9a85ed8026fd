// Starts the page: the header, the theme, the language, and the page that the address names.

import { analysisPage, reviewPage } from './analysis.js';
import { Refusal, STANDALONE } from './api.js';
import { guardClicks } from './clicks.js';
import { button, byId, fill, h, refill, select } from './dom.js';
import { stoneIcon } from './drawing.js';
import { editorPage } from './editor.js';
import { gamesPage } from './games.js';
import { learnPage } from './learn.js';
import { address, arrive, here } from './navigation.js';
import { followNews } from './news.js';
import { clearNotices, troubleBanner } from './notices.js';
import { acceptPairing, isPairingLink, noAccessCard, noticeUnpairing, pairButton } from './pairing.js';
import { playPage } from './play.js';
import { puzzlesPage } from './puzzles.js';
import { load, reportRefusals } from './requests.js';
import { recall, remember, session, t } from './session.js';
import { sharedPage } from './shared.js';
import { soundButton } from './sounds.js';
import { statisticsPage } from './statistics.js';

/** @import {Page} from './types.js' */

// The browser tests make requests through this, on either transport.
export { api } from './api.js';

/** Each page, with the entry of the menu that it belongs to. @type {Map<string, [Page, string]>} */
const PAGES = new Map([
  ['play', [playPage, 'play']],
  ['shared', [sharedPage, 'play']],
  ['learn', [learnPage, 'learn']],
  ['analysis', [analysisPage, 'analysis']],
  ['review', [reviewPage, 'analysis']],
  ['editor', [editorPage, 'analysis']],
  ['puzzles', [puzzlesPage, 'puzzles']],
  ['games', [gamesPage, 'games']],
  ['statistics', [statisticsPage, 'statistics']],
]);

let visit = new AbortController();
let greeting = new AbortController();
const view = h('div');

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  remember('theme', dataset.theme);
}

/** @param {string} current */
function drawHeader(current) {
  const entries = new Set([...PAGES.values()].map(([, entry]) => entry));
  const links = [...entries].map((entry) =>
    h(
      'a',
      { href: address(entry), 'data-key': entry, 'aria-current': entry === current && 'page' },
      t(`menu-${entry}`),
    ),
  );
  const languages = select(
    session.languages.map(({ code, name }) => [code, name]),
    session.language,
    { 'aria-label': t('language'), 'data-key': 'language' },
  );
  languages.addEventListener('change', () => {
    remember('language', languages.value);
    start();
  });
  refill(
    byId('header'),
    h(
      'a',
      { class: 'logo', href: address('play'), 'aria-label': 'oxo' },
      stoneIcon('O'),
      stoneIcon('X'),
      stoneIcon('O'),
    ),
    session.host && h('nav', {}, ...links),
    h(
      'div',
      { class: 'settings' },
      languages,
      session.host && !STANDALONE && pairButton(),
      soundButton(),
      button(t('theme'), switchTheme, { icon: 'theme', style: 'quiet', bare: true }),
    ),
  );
}

/** @param {HTMLElement} root @param {unknown} error */
function showFailure(root, error) {
  // Someone with an invitation is told what is wrong with it. Anyone else who is not the host is told how to get in.
  const isShutOut = error instanceof Refusal && ['no-pass', 'no-room'].includes(error.code);
  if (isShutOut && !session.host && !here()[1].has('invitation')) return fill(root, noAccessCard(start));
  const reason = h('p', { role: 'alert' }, error instanceof Error ? error.message : String(error));
  const home = session.host && h('a', { class: 'button primary', href: './' }, t('menu-play'));
  fill(root, h('section', { class: 'card message' }, h('h1', {}, t('cannot-show')), reason, home));
}

/** @returns {Promise<void>} */
async function route() {
  if (!session.language) return;
  if (isPairingLink()) return start();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, params] = arrive();
  const [page, entry] = (session.host && PAGES.get(name)) || [playPage, 'play'];
  clearNotices();
  document.getElementById('loading')?.remove();
  document.title = `${t(`menu-${entry}`)} · oxo`;
  drawHeader(entry);
  // A root of its own, so that a page that has been left can never draw over the next.
  const root = h('div', { class: 'page', tabindex: -1 });
  fill(view, root);
  // The button that led here has gone with the old page.
  if (document.activeElement === document.body) root.focus({ preventScroll: true });
  if (!session.host && name !== '' && name !== 'play') return fill(root, noAccessCard(start));
  if (page !== playPage) followNews(signal);
  await page(root, params, signal).catch((error) => signal.aborted || showFailure(root, error));
}

/** Also changes the language, all at once when its messages have come. */
async function start() {
  greeting.abort();
  greeting = new AbortController();
  if (isPairingLink()) await acceptPairing();
  Object.assign(session, await load('hello', { signal: greeting.signal }));
  noticeUnpairing();
  document.documentElement.lang = session.language;
  await route();
}

const theme = recall('theme');
if (theme) document.documentElement.dataset.theme = theme;
document.body.append(
  h('header', { id: 'header' }),
  h('main', { id: 'main' }, troubleBanner, view),
  h('div', { id: 'toast', role: 'alert' }),
  h('div', { id: 'announcer', class: 'unseen', role: 'log', 'aria-live': 'polite' }),
);
guardClicks();
reportRefusals();
window.addEventListener('hashchange', route);
if (!document.documentElement.hasAttribute('data-too-old')) start();
