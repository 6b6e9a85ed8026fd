// Everything can be seen on a small screen, and heard with none.

import assert from 'node:assert/strict';

import { PHONE, SERVER_ONLY, cell, newGame, open, press, sees, serve, test, visit } from './harness.js';

/** The elements that are cut off, by the window or by their own box.
 * @param {import('playwright-core').Page} page @param {string} selector */
async function cutOff(page, selector) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return (
          left < 0 ||
          top < 0 ||
          right > innerWidth ||
          bottom > innerHeight ||
          element.scrollWidth > element.clientWidth + 1
        );
      })
      .map((element) => `${element.tagName} ${element.textContent}`),
  );
}

test('names, the menu, the board and its values fit the smallest phones', async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const [language, turn] of [
    ['ca', 'Et toca'],
    ['es', 'Te toca'],
  ]) {
    await page.locator('[data-key="language"]').selectOption(language);
    await sees(page, turn);
    assert.deepEqual(await cutOff(page, 'nav, nav a, .seat .name, .board, .status'), [], language);
  }
  await page.goto(`${url}#/analysis?rules=--size+11+--line+3+--movement+none&moves=f6+a1+g6+a3`);
  const { height } = await page.locator('.badge').first().boundingBox();
  assert.ok(height >= 12, `${height} px`);
  for (const [width, height] of [
    [568, 320],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await cutOff(page, 'nav, nav a, .board'), [], `${width}x${height}`);
    assert.ok((await page.locator('.board').boundingBox()).height > 0.8 * height);
  }
});

test('a refusal stays on its page', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis?moves=b2`);
  await cell(page, 'b2').click();
  await sees(page, 'b2 is occupied.', '#toast');
  await open(page, 'Games');
  await sees(page, 'Nothing here yet');
  assert.equal(await page.locator('#toast p').count(), 0);
});

test('a screen reader hears its side, and both moves of a redo', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'easy', 'O, second');
  await sees(page, 'You play O.', '#announcer');
  const mine = await page.locator('.cell.open').first().getAttribute('data-cell');
  await cell(page, mine).click();
  await page.locator('.move').nth(2).waitFor();
  const reply = await page.locator('.move').nth(2).textContent();
  await press(page, 'Undo');
  await sees(page, 'Move taken back.', '#announcer');
  await page.locator('#announcer').evaluate((log) => log.replaceChildren());
  await press(page, 'Redo');
  await sees(page, `O places on ${mine}.`, '#announcer');
  await sees(page, `X places on ${reply}.`, '#announcer');
});

test('a slow hint says that it is working, and a puzzle that needs a solve shows the way', SERVER_ONLY, async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url, { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.route('**/hint', () => {});
  await press(page, 'Hint');
  await sees(page, 'Looking for a hint');

  let table = { state: 'offered', memory: '1 GB', time: 'about 2 minutes' };
  await page.route('**/api/table', (route) => route.fulfill({ json: table }));
  await page.route('**/table/build', (route) =>
    route.fulfill({ json: (table = { state: 'building', progress: 0.03 }) }),
  );
  await page.goto(`${url}#/puzzles?rules=grand`);
  await page.locator('.status.none').waitFor();
  assert.deepEqual(await cutOff(page, '[data-key="Solve this game"]'), []);
  await sees(page, 'takes about 2 minutes and about 1 GB');
  await press(page, 'Solve this game');
  await sees(page, '3%');
  await page.route('**/api/table', (route) => route.abort(), { times: 1 });
  table = { state: 'ready' };
  await sees(page, 'The game is solved.', '#toast');
});
