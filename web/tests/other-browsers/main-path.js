// The main path in Firefox and WebKit, on both transports. `scripts/test-browsers` runs it.

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';

import { BOTH, eventually, test } from '../harness.js';
import { serveFiles, serveOxo } from '../servers.js';
import { firefox, webkit } from './drivers.js';

/** The page takes two quick clicks at one spot for a double click. */
const BETWEEN_CLICKS_MS = 450;

function userOf(browser) {
  const find = (selector, text = '') =>
    `[...document.querySelectorAll('${selector}')].find((each) => each.textContent.includes(${JSON.stringify(text)}))`;
  const centre = (element) => {
    element?.scrollIntoView({ block: 'center' });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  };
  const see = (selector, text) =>
    eventually(`${selector} ${text ?? ''}`, () => browser.evaluate(`!!${find(selector, text)}`));
  return {
    see,
    position: () => browser.evaluate(`document.querySelector('.board').dataset.position`),
    async click(selector, text) {
      await see(selector, text);
      await setTimeout(BETWEEN_CLICKS_MS);
      await browser.click(await browser.evaluate(`(${centre})(${find(selector, text)})`));
    },
    async open(url) {
      await browser.go('about:blank');
      await browser.go(url);
    },
  };
}

/** Plays the computer, takes a hint, comes back to the game, resigns, reviews, analyses and opens a puzzle. */
async function playAndLearn({ see, click, open, position }, url) {
  await open(url);
  await click('[data-cell="b2"].open');
  await see('.piece .stone-O');
  await click('button', 'Hint');
  await see('.pointer');
  const before = await position();
  await open(url);
  await see(`.board[data-position="${before}"]`);
  await click('button', 'Resign');
  await click('dialog button.danger');
  await click('button', 'Review');
  await see('.graph');
  await click('nav a', 'Games');
  await see('.saved', 'wins');
  await open(`${url}#/analysis?rules=achi`);
  await see('.status', 'win in 6 moves');
  await click('nav a', 'Puzzles');
  await see('.cell.open');
}

for (const launch of [firefox, webkit]) {
  test(`oxo web in ${launch.name}`, BOTH, async (t) => {
    const [user, server] = [userOf(await launch(t)), await serveOxo(t)];
    await user.open(server.link);
    await user.see('.board');
    await playAndLearn(user, server.url);
  });

  test(`the site in ${launch.name}`, BOTH, async (t) => {
    const [browser, server] = [await launch(t), await serveFiles(t, process.env.OXO_SITE)];
    const { see, click, open } = userOf(browser);
    await playAndLearn(userOf(browser), server.url);
    assert.equal(await browser.evaluate(`document.querySelector('.unsaved')?.textContent ?? ''`), '');
    await open(`${server.url}#/analysis?rules=teeko`);
    await click('button', 'Download');
    await see('.status', 'draw');

    await eventually('the service worker', () => browser.evaluate('!!navigator.serviceWorker.controller'));
    await server.kill();
    await open(`${server.url}#/analysis?rules=teeko`);
    await see('.status', 'draw');
  });
}
