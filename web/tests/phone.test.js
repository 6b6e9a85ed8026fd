// Learning from a loss, and the forms, on a phone's screen.

import assert from 'node:assert/strict';

import {
  BOTH,
  SMALL_SCREEN,
  ask,
  cell,
  newGame,
  onScreenTogether,
  open,
  play,
  press,
  sees,
  serve,
  shows,
  test,
  visit,
} from './harness.js';

const LOST = '#/review?rules=standard&moves=c3+b2+c2+c1+a1+a3&x=human&o=medium';

/** By keyboard, since quick clicks at one spot count as a double click. */
const choose = (page, name) => page.getByRole('button', { name }).press('Enter');

test('a loss is reviewed on one screen, and tried again at the mistake', async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url + LOST, SMALL_SCREEN);
  const [board, words] = [page.locator('.board'), page.locator('.banner')];
  const triesAgain = async () => {
    await choose(page, 'Try again from here');
    await sees(page, 'Your turn');
    await shows(page, '..O/.OX/..X X');
    await page.goto(url + LOST);
  };
  await triesAgain();
  await choose(page, /^3\. X a1/);
  await onScreenTogether(page, board, words, 'One move on', 'See why', 'Try again from here');
  await choose(page, 'See why');
  await page.locator('.moves:focus').waitFor();
  await onScreenTogether(page, board, words, 'One move on', 'Try again from here');
  const refuted = await board.getAttribute('data-position');
  await page.keyboard.press('ArrowLeft');
  await page.locator(`.board:not([data-position="${refuted}"])`).waitFor();
  await page.keyboard.press('ArrowRight');
  await shows(page, refuted);
  await triesAgain();

  await page.goto(`${url}#/analysis?rules=tic-tac-toe&moves=a1+b1`);
  await choose(page, /^Best line/);
  await page.locator('.moves:focus').waitFor();
  await onScreenTogether(page, board, page.locator('.status'), 'One move on');
  await page.keyboard.press('ArrowLeft');
  await shows(page, 'XO./.../... X');
  assert.equal(await page.locator('[aria-description="false"]').count(), 0);
});

test('a long list of mistakes keeps its place, and doubtful moves look different', async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/games`, SMALL_SCREEN);
  await page.route('**/api/review', async (route) => {
    const review = await (await route.fetch()).json();
    const mistake = (ply) => ({ ...review.mistakes[0], ply, text: 'long '.repeat(40), proven: ply > 1 });
    await route.fulfill({ json: { ...review, mistakes: [1, 2, 3, 4, 5].map(mistake) } });
  });
  await page.evaluate((hash) => (location.hash = hash), LOST);
  await page.locator('.review-entry').last().click();
  await page.locator('li:last-child > [aria-current="true"]').waitFor();
  assert.ok(await page.locator('.review ul').evaluate((list) => list.scrollTop > 0));
  assert.equal(await page.locator('.graph .erred.doubtful').count(), 1);

  await page.route('**/api/analysis', (route) => {
    const cells = [...'abcdefghijk'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
    const moves = cells.map((move, rank) => ({ move, value: rank < 2 ? 'draw' : 'loss', text: 'a value' }));
    return route.fulfill({ json: { text: 'a draw', value: 'draw', best: ['a1'], line: [], moves } });
  });
  await page.evaluate(() => (location.hash = '#/analysis?rules=--size+11'));
  await page.locator('[data-cell="k5"][aria-label*="a value"]').waitFor();
  assert.equal(await page.locator('.badge').count(), 2);
});

test('a puzzle fits the screen, outlasts a change of length, and stays solved for the day', BOTH, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/puzzles?rules=tic-tac-toe`, SMALL_SCREEN);
  const board = page.locator('.board');
  const position = async () => (
    await page.locator('.cell.open').first().waitFor(),
    board.getAttribute('data-position')
  );
  /** @param {number} rank 0 for the best move, -1 for the worst. */
  const answer = async (rank) => {
    const before = await position();
    const { moves } = await ask(page, 'analysis', { rules: 'tic-tac-toe', position: before });
    await cell(page, moves.at(rank).move).press('Enter');
    return before;
  };
  const first = await position();
  await page.getByLabel('Length').selectOption('3');
  await sees(page, 'win in 3 moves');
  await choose(page, "Today's puzzle");
  await sees(page, 'The puzzle of 20');
  do {
    await page.locator(`.board:not([data-position="${await answer(0)}"])`).waitFor();
    await page.locator('.cell.open, .status.solved').first().waitFor();
  } while (!(await page.locator('.status.solved').count()));
  await page.reload();
  await sees(page, 'Solved!');
  await open(page, 'Puzzles');
  await shows(page, first);
  await answer(-1);
  await onScreenTogether(page, board, page.locator('.status.failed'), 'See why', 'Next puzzle');
  await choose(page, 'See why');
  await onScreenTogether(page, board, page.locator('.status'), 'One move on', 'Back to the puzzle');

  await page.setViewportSize({ width: 1280, height: 760 });
  const spare = await page.getByLabel('Length').evaluate((select) => {
    const given = select.offsetWidth;
    select.style.width = 'max-content';
    return given - select.offsetWidth;
  });
  assert.ok(spare >= 0, `the box lacks ${-spare} px`);
});

test('Rematch and the offer of a table are in view, and every press of Undo counts', async (t) => {
  const page = await visit(t, (await serve(t)).url, SMALL_SCREEN);
  await newGame(page, 'two players here');
  await play(page, 'a1 a2 b1 b2 c1');
  await onScreenTogether(page, page.locator('.board'), 'Rematch', 'Review');
  await page.getByRole('button', { name: 'Undo' }).click({ clickCount: 5 });
  await shows(page, '.../.../... X');
  await open(page, 'Statistics');
  await sees(page, 'Only finished games count here. Unfinished: 1.');

  const offer = { state: 'offered', progress: null, memory: '1.2 GB', time: 'about a minute' };
  await page.route('**/api/table', (route) => route.fulfill({ json: offer }));
  await open(page, 'Play');
  await onScreenTogether(page, page.locator('.board'), page.locator('.table-card'), page.locator('.status'));
});

test('custom rules say what they start from, come into view, and explain a refusal', async (t) => {
  const page = await visit(t, (await serve(t)).url, SMALL_SCREEN);
  await press(page, 'New game');
  const custom = page.getByRole('radio', { name: 'Custom rules' });
  while (!(await custom.isChecked())) await page.keyboard.press('ArrowDown');
  assert.equal(await page.getByLabel('Only the oldest moves').isChecked(), false);
  const { y, height } = await page.getByLabel('Columns').boundingBox();
  assert.ok(y > 0 && y + height < 620);
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'More games');
  for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
  await page.locator('.more-games [type="radio"]:focus').waitFor();

  await page.getByLabel('Starting from').selectOption({ label: 'Shisima' });
  await sees(page, 'This board has its own points and lines.', 'dialog');
  await page.locator('[name="movement"]').selectOption('none');
  await press(page, 'Start');
  await sees(page, 'Stones cannot move that way on this board.', 'dialog');
  await page.getByLabel('Starting from').selectOption({ label: 'Rota' });
  await choose(page, 'Start');
  await sees(page, 'A line is three points in a row, across the centre or round the rim.');
});

test('the colours follow the theme without light-dark(), which Safari 16.4 lacks', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url, { colorScheme: 'dark' });
  const wood = () => page.locator('.board .wood').evaluate((shape) => getComputedStyle(shape).fill);
  assert.equal(await wood(), 'rgb(224, 198, 158)');
  await press(page, 'Light or dark theme');
  assert.equal(await wood(), 'rgb(240, 217, 181)');
  const styles = await page.evaluate(() => {
    const textOf = (sheet) =>
      [...sheet.cssRules].map((rule) => (rule.styleSheet ? textOf(rule.styleSheet) : rule.cssText));
    return String([...document.styleSheets].map(textOf));
  });
  assert.match(styles, /\.wood/);
  assert.doesNotMatch(styles, /light-dark\(/);
});
