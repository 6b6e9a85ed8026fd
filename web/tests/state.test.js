// Nothing that the visitor has made or reached is thrown away.

import assert from 'node:assert/strict';

import { BOTH, cell, choose, newGame, open, play, press, sees, serve, shows, test, visit } from './harness.js';

test('another move in a review is a side line, with a way back to the game', async (t) => {
  const address = '#/review?rules=tic-tac-toe&moves=b2+b1+a1+c3+a2+a3+c2';
  const page = await visit(t, (await serve(t)).url + address);
  await page.locator('.review-entry', { hasText: 'O b1' }).click();
  await shows(page, '.../.X./... O');
  await play(page, 'a1 c3');
  await page.reload();
  await shows(page, 'O../.X./..X O');
  await page.locator('.graph').waitFor();
  await press(page, 'Back to the game');
  await shows(page, '.../.X./... O');
  await press(page, 'To the end');
  await shows(page, 'XO./XXX/O.O O');
});

test('trying again from a marked move takes it back, against the same opponent', async (t) => {
  const address = '#/review?rules=tic-tac-toe&moves=b2+b1+a1+c3+a2+a3+c2&x=perfect&o=human&oname=Ada';
  const page = await visit(t, (await serve(t)).url + address);
  await page.locator('.move.mistake').first().click();
  await shows(page, '.O./.X./... X');
  await press(page, 'Try again from here');
  await sees(page, 'Your turn');
  await shows(page, '.../.X./... O');
  assert.deepEqual(await page.locator('.seat :is(.name, small)').allTextContents(), [
    'Computer',
    'perfect',
    'Ada',
    'you',
  ]);
});

test('the current puzzle outlives a reload, and other rules', BOTH, async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, `${url}#/puzzles?rules=achi`);
  await sees(page, 'Best: 0');
  const position = await page.locator('.board').getAttribute('data-position');
  await page.goto(`${url}#/puzzles?rules=tic-tac-toe`);
  await sees(page, 'Tic-tac-toe', '.rules');
  await page.locator('.streak').waitFor();
  await page.goBack();
  await page.reload();
  await shows(page, position);
});

test('the current rules follow the visitor, and changing them keeps the stones', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'Achi');
  await open(page, 'Puzzles');
  await page.locator('.streak').waitFor();
  await sees(page, 'Achi', '.rules');
  await open(page, 'Analysis');
  await press(page, 'Edit position');
  await sees(page, 'Stone to put');
  await sees(page, 'Achi', '.rules');
  await cell(page, 'b1').click();
  await shows(page, '.X./.../... O');
  await press(page, 'Change rules');
  await choose(page, 'Teeko');
  await page.getByRole('radio', { name: 'Custom rules' }).check();
  assert.equal(await page.getByLabel('Stones each').inputValue(), '4');
  await press(page, 'Apply');
  await sees(page, 'Teeko', '.rules');
  await shows(page, '.X.../...../...../...../..... O');
});

test('holding an arrow key stays within what Safari allows the history', async (t) => {
  const moves = `a1+a2+b1+b2+a3+c1${'+a3-b3+a2-c3+b3-a3+c3-a2'.repeat(30)}`;
  const page = await visit(t, `${(await serve(t)).url}#/analysis?rules=--game+oxo+--endless&moves=${moves}&ply=0`);
  await page.locator('.board').waitFor();
  // The page's clock moves only when told, so 110 steps take under 30 s however slow the machine is.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    const { replaceState } = history;
    window.rewrites = 0;
    history.replaceState = (...given) => {
      window.rewrites += 1;
      replaceState.apply(history, given);
    };
  });
  for (let step = 0; step < 110; step += 1) {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          new MutationObserver(() => resolve()).observe(document.querySelector('.board'), { attributes: true });
          document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        }),
    );
    await page.clock.fastForward(260);
  }
  await page.clock.fastForward(1000);
  const rewrites = await page.evaluate(() => window.rewrites);
  assert.ok(rewrites < 100, `${rewrites} rewrites in 30 s`);
  assert.match(await page.evaluate(() => location.hash), /ply=110$/);
});
