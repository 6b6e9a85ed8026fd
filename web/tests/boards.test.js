// Drawn boards, the oldest-stone rule, and board files.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import {
  BOTH,
  PHONE,
  audit,
  cell,
  choose,
  newGame,
  open,
  play,
  press,
  sees,
  serve,
  shows,
  test,
  visit,
} from './harness.js';

test('a drawn board is played by mouse and by arrows, and tells its tracks', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'Picaria 13', 'two players here');
  await cell(page, 'c3').click();
  await sees(page, 'No stone may be placed on c3', '#toast');
  assert.equal(await cell(page, 'b2').getAttribute('aria-description'), 'joined to a1, c1, a3, c3');
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await shows(page, '._._./_._X_/._._./_._._/._._. O');
  await play(page, 'a1 c1 a5 e3');
  await sees(page, 'c1 d2 e3');
  await audit(page);
});

test('the oldest stone is marked, and one click on its destination moves it', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'Infinite', 'two players here');
  await play(page, 'c3 b1 a1 b2 a2 a3');
  assert.match(await cell(page, 'c3').getAttribute('aria-label'), /oldest/);
  assert.equal(await page.locator('.next-to-move').count(), 2);
  await play(page, 'b3');
  await page.reload();
  await shows(page, 'XO./XO./OX. O a1,a2,b3/b1,b2,a3');
});

test('under the oldest-stone rule every board shows and tells the whole order', async (t) => {
  const { url } = await serve(t);
  /** Each side's cells by the number that they show, as a position writes them. */
  async function order() {
    const stones = await page
      .locator('.cell:has(.order)')
      .evaluateAll((cells) =>
        cells.map((one) => ({ label: one.ariaLabel.split(', '), shown: one.querySelector('.order').textContent })),
      );
    const sides = { X: [], O: [] };
    for (const { label, shown } of stones) {
      assert.equal(label[2], `number ${shown} in the order of moving`);
      sides[label[1]][shown - 1] = label[0];
    }
    return `${sides.X}/${sides.O}`;
  }
  const page = await visit(t, url, { ...PHONE, viewport: { width: 320, height: 568 } });
  await play(page, 'b2');
  assert.equal(await order(), '/');
  // These two look the same but for the order, and only the first is a win.
  for (const stones of ['b1,b2,c1/c2,a2,a3', 'b1,b2,c1/c2,a3,a2']) {
    const position = `.XX/OXO/O.. X ${stones}`;
    for (const name of ['analysis', 'editor']) {
      await page.goto(`${url}#/${name}?${new URLSearchParams({ rules: 'infinite', position })}`);
      await page
        .locator(name === 'editor' ? '.notation' : '.badge')
        .first()
        .waitFor();
      await shows(page, position);
      assert.equal(await order(), stones);
    }
  }
  await page.goto(`${url}#/puzzles?rules=infinite&length=4`);
  await page.locator('.streak').waitFor();
  assert.equal(await order(), (await page.locator('.board').getAttribute('data-position')).split(' ')[2]);
  await audit(page);

  await open(page, 'Play');
  await newGame(page, 'Infinite', 'two players here');
  await play(page, 'c3 b1 a1');
  assert.equal(await order(), 'c3,a1/b1');
  await open(page, 'Games');
  await page.locator('.saved').first().waitFor();
  assert.deepEqual(await page.locator('.saved .thumbnail .number').allTextContents(), ['1', '2', '1']);
});

test('a board is saved as a file, edited, refused with its line, then loaded and played', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await press(page, 'New game');
  await choose(page, 'Rota');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a board file')]);
  const file = (await readFile(await saved.path(), 'utf8')).replace('Rota', '<img src=x>');
  const load = (text) =>
    page
      .locator('dialog [type="file"]')
      .setInputFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await load(file.replace('stones = 3', 'stones = 9'));
  await sees(page, /mine\.toml.*line 3: This board has no room/, 'dialog');
  await load(`\ufeff${file.replaceAll('\n', '\r\n')}`);
  await sees(page, '<img src=x>', 'dialog');
  await page.getByRole('checkbox', { name: 'A line loses' }).check();
  await choose(page, 'two players here');
  await audit(page);
  await press(page, 'Start');
  await sees(page, '"<img src=x>", 3 stones, misère');
  await play(page, 'a2 b2 a1 c3 b1');
  await page.reload();
  await sees(page, 'made the line a1 b1 a2');
});
