// A real Chromium, on either transport. `scripts/test-web` sets CHROMIUM and OXO_BIN, and OXO_SITE for the static site.

import assert from 'node:assert/strict';
import { after, test as unlimitedTest } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { secretOf, serveFiles, serveOxo } from './servers.js';

/** @import {TestContext} from 'node:test' */
/** @import {Browser, BrowserContextOptions, Page} from 'playwright-core' */

/** Only ever reached by a failure, so it can allow for a very busy machine. */
const PATIENCE_MS = Number(process.env.OXO_PATIENCE_MS ?? 90_000);
/** Ends a wait that Playwright does not, such as a promise within the page. */
const LIMIT = { timeout: 3 * PATIENCE_MS };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What a common phone leaves of its screen between the browser's bars. */
export const SMALL_SCREEN = { ...PHONE, viewport: { width: 390, height: 720 } };

export const ON_SITE = Boolean(process.env.OXO_SITE);
/** Where a case runs. The page is the same on both transports, so by default it runs against `oxo web` alone. */
const SERVER_BY_DEFAULT = { server: true, site: Boolean(process.env.OXO_EVERY_CASE) };
export const SERVER_ONLY = { site: false };
export const SITE_ONLY = { server: false, site: true };
/** For a case that takes a path of its own through the site's workers. */
export const BOTH = { site: true };

/** Started by the first case of a file that needs it. @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close(), LIMIT);

/** Node's `test`, with a time limit, if the case is for this transport. */
export function test(name, ...rest) {
  const body = rest.pop();
  const { server, site, ...options } = { ...SERVER_BY_DEFAULT, ...rest[0] };
  if (ON_SITE ? site : server) unlimitedTest(name, { ...LIMIT, ...options }, body);
}

/** Tries until `attempt` gives something true. */
export async function eventually(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(100)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up on ${what}`, { cause });
}

/** The rules that a site's first board is to have, by its origin. @type {Map<string, string>} */
const firstRules = new Map();

/** Serves the page for the length of one test. Of the flags, the site takes only those of the rules.
 * @param {TestContext} t @param {string[]} flags */
export async function serve(t, ...flags) {
  if (!ON_SITE) return serveOxo(t, flags);
  const server = await serveFiles(t, process.env.OXO_SITE);
  firstRules.set(new URL(server.url).origin, flags.join(' '));
  return server;
}

/** Runs in the page. */
function throwOnPlaceholders() {
  new MutationObserver(() => {
    const [placeholder] = document.body?.textContent.match(/\{\$?[\w-]+\}/) ?? [];
    if (placeholder) throw new Error(`the page shows ${placeholder}`);
  }).observe(document, { childList: true, subtree: true });
}

/** Opens `url` in a browser profile of its own, which is the host of the server there.
 * @param {TestContext} t @param {string} url @param {BrowserContextOptions} options */
export function visit(t, url, options = {}) {
  const { origin } = new URL(url);
  const secret = secretOf(origin);
  const storageState = secret && {
    cookies: [],
    origins: [{ origin, localStorage: [{ name: 'oxo.pairing', value: secret }] }],
  };
  return visitAsStranger(t, url, { storageState, ...options });
}

/** Opens `url` in an empty browser profile. The test fails if the page throws, shows a message's placeholder, breaks
 * its content security policy, or loads anything from elsewhere than its own origin and `alsoFrom`.
 * @param {TestContext} t @param {string} url @param {BrowserContextOptions & {alsoFrom?: string}} options */
export async function visitAsStranger(t, url, { alsoFrom, ...options } = {}) {
  const context = await (
    await (browser ??= import('./chromium.js').then(({ launch }) => launch()))
  ).newContext({
    viewport: { width: 1280, height: 760 },
    locale: 'en',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const { origin } = new URL(url);
  if (firstRules.get(origin))
    await context.addInitScript(
      (rules) => location.host && (sessionStorage['oxo.rules'] ??= rules),
      firstRules.get(origin),
    );
  await context.addInitScript(throwOnPlaceholders);
  /** @type {string[]} */
  const problems = [];
  context.on('weberror', (thrown) => problems.push(thrown.error().message));
  context.on('console', (message) => /Content Security|Trusted/.test(message.text()) && problems.push(message.text()));
  context.on(
    'request',
    (request) => [origin, alsoFrom].includes(new URL(request.url()).origin) || problems.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  }, LIMIT);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Opens another tab of the same browser, which on either transport has the same saved games.
 * @param {Page} page @param {string} url */
export async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Makes a request of the API through the page's own transport.
 * @param {Page} page @param {string} path As in `analysis`. @param {object} [body] @param {string} [token] */
export function ask(page, path, body, token) {
  const send = async ([path, body, token]) => {
    const { api } = await import(document.querySelector('script[src]').src);
    return api(path, { body, token, patient: true });
  };
  return page.evaluate(send, [path, body, token]);
}

/** @param {Page} page @param {string} name */
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Follows a link, as in the menu. @param {Page} page @param {string} name */
export const open = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** @param {Page} page @param {string | RegExp} text @param {string} within */
export const sees = (page, text, within = 'main') => page.locator(within).getByText(text).first().waitFor();

/** @param {Page} page @param {string} position */
export const shows = (page, position) => page.locator(`.board[data-position="${position}"]`).waitFor();

/** Clicks each move's cells, and waits for it to be played.
 * @param {Page} page @param {string} moves */
export async function play(page, moves) {
  for (const move of moves.split(' ')) {
    const cells = move.split('-');
    for (const name of cells) await page.locator(`[data-cell="${name}"]:is(.open, .movable)`).click();
    await page.locator(`[data-cell="${cells.at(-1)}"][aria-label*="last move"]`).waitFor();
  }
}

/** Ticks a choice in a dialog, under "More games" if that is where it is. @param {Page} page @param {string} name */
export async function choose(page, name) {
  const radio = page.getByRole('radio', { name, exact: true, includeHidden: true });
  await radio.waitFor({ state: 'attached' });
  if (!(await radio.isVisible())) await page.getByText('More games').click();
  await radio.check();
}

/** Starts a game from the dialog.
 * @param {Page} page @param {string[]} choices The labels to choose. */
export async function newGame(page, ...choices) {
  await press(page, 'New game');
  for (const name of choices) await choose(page, name);
  const before = await page.locator('.board').elementHandle();
  await press(page, 'Start');
  await before.waitForElementState('hidden');
  await page.locator('.board').waitFor();
}

/** Presses "Invite", and gives the link. @param {Page} page */
export async function invite(page) {
  await press(page, 'Invite');
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** Fails unless all of `parts` are wholly on screen with the page at its top. A string is the name of a button.
 * @param {Page} page @param {(string | import('playwright-core').Locator)[]} parts */
export async function onScreenTogether(page, ...parts) {
  const locators = parts.map((name) =>
    typeof name === 'string' ? page.getByRole('button', { name, exact: true }) : name,
  );
  for (const locator of locators) await locator.waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  for (const locator of locators) {
    const { y, height } = await locator.boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${locator} lies from ${y} to ${y + height}`);
  }
}

/** The moves of each saved game, sorted. @param {Page} page */
export const savedMoves = async (page) => (await ask(page, 'games')).games.map(({ moves }) => moves.join(' ')).sort();

/** Fails if axe-core finds anything serious, or the page is wider than the window.
 * @param {Page} page */
export async function audit(page) {
  const { default: axe } = await import('axe-core');
  await page.evaluate(`window.axe || void (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
    page.url(),
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, page.url());
}
