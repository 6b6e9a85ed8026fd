// Starts the page: the header, the theme, the language, and the page that the address names.

import { analysisPage, reviewPage } from './analysis.js';
import { api } from './api.js';
import { button, byId, fill, h, refill, select } from './dom.js';
import { stoneIcon } from './drawing.js';
import { editorPage } from './editor.js';
import { gamesPage } from './games.js';
import { report } from './notices.js';
import { playPage } from './play.js';
import { puzzlesPage } from './puzzles.js';
import { address, recall, remember, session, t } from './session.js';
import { statisticsPage } from './statistics.js';

/** @import {Page} from './types.js' */

/** Each page, with the entry of the menu that it belongs to. @type {Map<string, [Page, string]>} */
const PAGES = new Map([
  ['play', [playPage, 'play']],
  ['analysis', [analysisPage, 'analysis']],
  ['review', [reviewPage, 'analysis']],
  ['editor', [editorPage, 'analysis']],
  ['puzzles', [puzzlesPage, 'puzzles']],
  ['games', [gamesPage, 'games']],
  ['statistics', [statisticsPage, 'statistics']],
]);

let visit = new AbortController();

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
    start().catch(report);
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
      button(t('theme'), switchTheme, { icon: 'theme', style: 'quiet', bare: true }),
    ),
  );
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, query] = location.hash.replace(/^#\/?/, '').split('?');
  const [page, entry] = (session.host && PAGES.get(name)) || [playPage, 'play'];
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  document.title = `${t(`menu-${entry}`)} · oxo`;
  drawHeader(entry);
  const root = byId('main');
  fill(root);
  try {
    await page(root, new URLSearchParams(query), signal);
  } catch (error) {
    if (signal.aborted) return;
    const home = session.host && h('a', { class: 'button primary', href: '/' }, t('menu-play'));
    fill(
      root,
      h(
        'section',
        { class: 'card message' },
        h('h1', {}, t('cannot-show')),
        h('p', { role: 'alert' }, error instanceof Error ? error.message : String(error)),
        home,
      ),
    );
  }
}

async function start() {
  Object.assign(session, await api('hello'));
  document.documentElement.lang = session.language;
  await route();
}

const theme = recall('theme');
if (theme) document.documentElement.dataset.theme = theme;
window.addEventListener('hashchange', route);
start().catch(report);
