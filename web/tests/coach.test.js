// Refutations, puzzles that go somewhere, and diagrams.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { BOTH, ask, audit, cell, press, sees, serve, shows, test, visit } from './harness.js';

/** @param {import('playwright-core').Page} page */
const marked = (page) => page.locator('.cell.marked').evaluateAll((cells) => cells.map((one) => one.dataset.cell));

test('a mistake is refuted on the board, with its idea marked', async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, `${url}#/review?rules=tic-tac-toe&moves=b2+b1+a1+c3&resigned=X`);
  await sees(page, 'X resigned, but had a win in 2 moves.');
  await page.getByRole('button', { name: /O b1 · Mistake/ }).click();
  await press(page, 'See why');
  await shows(page, 'XO./XX./..O O');
  assert.deepEqual(await marked(page), ['c2', 'a3']);
  await sees(page, 'X has a double threat');
  await audit(page);
  await press(page, 'Back to the game');
  await shows(page, 'XO./.X./..O X');
  assert.deepEqual(await marked(page), []);
});

test('a puzzle of a chosen length refutes, counts down and can be studied', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/puzzles?rules=tic-tac-toe`);
  await page.locator('.streak').waitFor();
  await page.getByLabel('Length').selectOption('3');
  await sees(page, 'win in 3 moves');
  const position = await page.locator('.board').getAttribute('data-position');
  /** @param {number} rank 0 for the best move, -1 for the worst. */
  const answer = async (rank) => {
    await page.locator('.cell.open').first().waitFor();
    const now = await page.locator('.board').getAttribute('data-position');
    await cell(
      page,
      (await ask(page, 'analysis', { rules: 'tic-tac-toe', position: now })).moves.at(rank).move,
    ).click();
  };
  await answer(-1);
  await press(page, 'See why');
  await page.locator('.moves .current').waitFor();
  await audit(page);
  await press(page, 'Back to the puzzle');
  for (const left of ['win in 2 moves', 'win in 1 move', 'Solved!']) {
    await answer(0);
    await sees(page, left);
  }
  await press(page, 'Study the solution');
  await shows(page, position);
  await press(page, "Today's puzzle");
  await sees(page, 'The puzzle of 20');
});

test('the analysis gives its best line, and saves a diagram', BOTH, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis?rules=tic-tac-toe&moves=a1+b1`);
  await page.locator('[data-cell="b2"] .badge', { hasText: 'W3' }).waitFor();
  await sees(page, 'Best line: ');
  await press(page, 'Save a diagram');
  await page.getByLabel('With values').check();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  assert.match(await readFile(await download.path(), 'utf8'), /^<svg .*>\+3<.*X to move/);
});
