// A click does what was meant, and no more.

import assert from 'node:assert/strict';

import { PHONE, cell, newGame, open, play, press, sees, serve, shows, test, visit } from './harness.js';

/** Clicks, waits until `change` has happened, and clicks the same spot as the second half of a double click.
 * @param {import('playwright-core').Locator} target @param {() => Promise<unknown>} change
 * @param {import('playwright-core').Locator} [under] What the second half is to land on, wherever that appears. */
async function doubleClick(target, change, under) {
  const { mouse } = target.page();
  await target.click();
  await change();
  await under?.hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a click on a stone only selects it, even when it has one place to go', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'two players here');
  await play(page, 'a1 c1 b1 a2 c2 b2 a3 c3');
  await cell(page, 'a1').click();
  await page.locator('[data-cell="a1"][aria-label*="selected"]').waitFor();
  await cell(page, 'b3').click();
  await shows(page, '.XO/OOX/XXO O');
  assert.equal(await page.locator('.move').count(), 9);
});

test('the second half of a double click does not act on what the first brought up', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const named = (name) => page.getByRole('button', { name, exact: true });
  await newGame(page, 'two players here');
  await play(page, 'a1 a2 b1 b2 c1');
  await doubleClick(named('Rematch'), () => shows(page, '.../.../... X'), named('New game'));
  assert.equal(await page.locator('dialog').count(), 0);

  await play(page, 'b2');
  await open(page, 'Games');
  await doubleClick(named('Resume'), () => shows(page, '.../.X./... O'), cell(page, 'c2'));
  await play(page, 'a1');
  await shows(page, 'O../.X./... X');

  // Where taps are not counted, two that are close in time and place are one.
  await play(page, 'b1 a2 b3');
  const opened = await page.evaluate(() => {
    const tap = () => new MouseEvent('click', { bubbles: true, detail: 1, clientX: 5, clientY: 5 });
    const taps = { Rematch: tap(), 'New game': tap() };
    for (const [key, event] of Object.entries(taps)) document.querySelector(`[data-key="${key}"]`).dispatchEvent(event);
    return document.querySelectorAll('dialog').length;
  });
  assert.equal(opened, 0);
  await shows(page, '.../.../... X');
});

test('the buttons that step through a game take every click', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis?moves=a1+a2+b1+b2`);
  await page.getByRole('button', { name: 'One move back' }).click({ clickCount: 3 });
  await shows(page, 'X../.../... O');
  await press(page, 'To the end');
  await shows(page, 'XX./OO./... X');
});

test('a link is followed, even if the page that it leaves has one more thing to put in the address', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis?moves=a1+a2`);
  // Widens the moment between the change of address and the news of it.
  await page.addInitScript(() =>
    addEventListener('hashchange', (event) => event.stopImmediatePropagation(), { once: true }),
  );
  await page.reload();
  await shows(page, 'X../O../... X');
  await open(page, 'Statistics');
  await press(page, 'One move back');
  await shows(page, 'X../.../... O');
  assert.equal(new URL(page.url()).hash, '#/statistics');
  await page.evaluate(() => dispatchEvent(new Event('hashchange')));
  await page.locator('[aria-current="page"]', { hasText: 'Statistics' }).waitFor();
});

test('on a phone, a tap on a mark of the graph opens that move', async (t) => {
  const address = '#/review?rules=tic-tac-toe&moves=b2+b1+a1+c3+a2+a3+c2';
  const page = await visit(t, (await serve(t)).url + address, PHONE);
  const { x, y, width, height } = await page.locator('.graph .erred').first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await shows(page, '.O./.X./... X');
  await sees(page, /O b1/, '.banner');
});
