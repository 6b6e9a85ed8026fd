// Analysis, review, puzzles, saved games and tables, and the accessibility of every page.

import assert from 'node:assert/strict';

import {
  BOTH,
  PHONE,
  SERVER_ONLY,
  ask,
  audit,
  cell,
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

test('the analysis board marks every move, edits positions and keeps them in its address', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis?rules=achi`);
  await sees(page, 'win in 6 moves');
  assert.equal(await page.locator('.badge').count(), 9);
  await page.locator('[data-cell="b2"][aria-label*="win in 6 moves"]').waitFor();
  await play(page, 'b2');
  await sees(page, 'loss in 5 moves');
  await press(page, 'Edit position');
  await sees(page, 'Stone to put');
  await cell(page, 'a1').click();
  await sees(page, 'The stone counts are impossible');
  await page.getByRole('group', { name: 'Stone to put' }).getByRole('radio', { name: 'O' }).check();
  await cell(page, 'a1').click();
  await shows(page, 'O../.X./... X');
  await page.getByRole('textbox', { name: 'Position' }).fill('xx./00./... x');
  await shows(page, 'XX./OO./... X');
  await press(page, 'Analyse');
  await sees(page, 'win in 1 move');
  const other = await visit(t, page.url());
  await shows(other, 'XX./OO./... X');
  await sees(other, 'Achi');
});

test('a review finds the mistake, and the game can be tried again from there', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'Tic-tac-toe', 'two players here');
  await play(page, 'b2 b1 a1 c3 a2 a3 c2');
  await press(page, 'Review');
  await page.getByRole('img', { name: /Who was winning/ }).waitFor();
  await page.getByRole('button', { name: /O b1 · Mistake/ }).click();
  await shows(page, '.../.X./... O');
  await press(page, 'Try again from here');
  await sees(page, 'Player 2 to move');
  await play(page, 'a1');

  await open(page, 'Statistics');
  await page.getByRole('row', { name: 'Tic-tac-toe 1 0 0' }).waitFor();
  await open(page, 'Games');
  await page.locator('.saved', { hasText: 'Player X wins' }).getByRole('button', { name: 'Delete' }).click();
  await page.locator('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.locator('.saved', { hasText: 'Player X wins' }).waitFor({ state: 'detached' });
  await press(page, 'Resume');
  await shows(page, 'O../.X./... X');
});

test('the best moves solve a puzzle, and a wrong one ends the streak', BOTH, async (t) => {
  const { url } = await serve(t, '--game', 'tic-tac-toe');
  const page = await visit(t, `${url}#/puzzles`);
  /** @param {number} rank 0 for the best move, -1 for the worst. */
  const answer = async (rank) => {
    await page.locator('.cell.open').first().waitFor();
    const position = await page.locator('.board').getAttribute('data-position');
    const { moves } = await ask(page, 'analysis', { rules: 'tic-tac-toe', position });
    await cell(page, moves.at(rank).move).click();
    return position;
  };
  do {
    await page.locator(`.board:not([data-position="${await answer(0)}"])`).waitFor();
    await page.locator('.cell.open, .status.solved').first().waitFor();
  } while (!(await page.locator('.status.solved').count()));
  assert.equal(await page.locator('.streak b').textContent(), '1');
  await press(page, 'Next puzzle');
  await answer(-1);
  await sees(page, 'Not that move');
  assert.equal(await page.locator('.streak b').textContent(), '0');
  assert.doesNotMatch(await page.locator('body').textContent(), /The right one is|Study the solution/);
  assert.equal(await page.locator('.pointer').count(), 0);
  await press(page, 'Show the solution');
  await sees(page, 'The right one is');
  assert.equal(await page.locator('.pointer').count(), 1);
  // By keyboard, since a quick second click at one spot counts as a double click.
  for (const name of ['Study the solution', 'Back to the puzzle'])
    await page.getByRole('button', { name }).press('Enter');
  await sees(page, 'The right one is');
});

test('the statistics say when they leave out damaged games', SERVER_ONLY, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/games`);
  await page.route('**/api/statistics', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), warning: 'Damaged games, not counted: 2.' } }),
  );
  await open(page, 'Statistics');
  await sees(page, 'not counted: 2');
});

test('a long table is built only when asked for, and can be cancelled', BOTH, async (t) => {
  const { url } = await serve(t, '--game', 'grand');
  const page = await visit(t, url);
  await page.locator('.table-card').waitFor();
  const { state, time } = await ask(page, 'table', { rules: 'grand' });
  if (state === 'search') return t.skip('this machine has too little memory to be offered the table');
  assert.equal(state, 'offered');
  await sees(page, `Solving this game takes ${time} and about`);
  await press(page, 'Solve this game');
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  await page.getByRole('button', { name: 'Solve this game' }).waitFor();
});

for (const [name, options] of [
  ['a light desktop', { colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
]) {
  test(`every page fits ${name}, and axe-core finds nothing serious`, async (t) => {
    const page = await visit(t, (await serve(t)).url, options);
    await press(page, 'New game');
    await page.getByRole('radio', { name: 'Custom rules' }).check();
    await audit(page);
    await press(page, 'Close');
    await newGame(page, 'two players here');
    await play(page, 'a1 a2 b1 b2 c1');
    await audit(page);
    const pages = [
      [() => press(page, 'Review'), '.graph'],
      [() => open(page, 'Analysis'), '.badge'],
      [() => press(page, 'Edit position'), '.notation'],
      [() => open(page, 'Puzzles'), '.streak'],
      [() => open(page, 'Games'), '.saved'],
      [() => open(page, 'Statistics'), '.chart'],
    ];
    for (const [go, landmark] of pages) {
      await go();
      await page.locator(landmark).first().waitFor();
      await audit(page);
    }
  });
}
