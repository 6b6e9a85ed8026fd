// A real server and a real Chromium. `scripts/test-web` sets OXO_BIN and CHROMIUM.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

/** @import {TestContext} from 'node:test' */
/** @import {Browser, BrowserContextOptions, Page} from 'playwright-core' */

/** Only ever reached by a failure, so it can allow for a very busy machine. */
const PATIENCE_MS = 90_000;
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });

/** Starts `oxo web` with a home of its own, for the length of one test.
 * @param {TestContext} t @param {string[]} flags */
export async function serve(t, ...flags) {
  const home = await mkdtemp(join(tmpdir(), 'oxo-web-'));
  /** @type {import('node:child_process').ChildProcess} */
  let child;
  const server = {
    url: '',
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      const options = { env: { ...process.env, OXO_HOME: home }, stdio: ['ignore', 'pipe', 'inherit'] };
      child = spawn(process.env.OXO_BIN, ['web', '--no-open', '--port', port, ...flags], options);
      for await (const line of createInterface({ input: child.stdout })) {
        server.url = line.match(/http:\S+/)[0];
        return;
      }
      assert.fail('oxo web ended without printing its address');
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  t.after(async () => {
    await server.kill();
    await rm(home, { recursive: true });
  });
  await server.start();
  return server;
}

/** Opens `url` in a browser profile of its own. The test fails if the page throws, breaks its content security
 * policy or loads anything from elsewhere.
 * @param {TestContext} t @param {Browser} browser @param {string} url @param {BrowserContextOptions} options */
export async function visit(t, browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 760 },
    locale: 'en',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string} name */
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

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

/** Starts a game from the dialog.
 * @param {Page} page @param {string[]} choices The labels to choose. */
export async function newGame(page, ...choices) {
  await press(page, 'New game');
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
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

/** Fails if axe-core finds anything serious, or the page is wider than the window.
 * @param {Page} page */
export async function audit(page) {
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
