// Playing on one device.

import assert from 'node:assert/strict';

import {
  BOTH,
  ON_SITE,
  PHONE,
  SERVER_ONLY,
  ask,
  cell,
  newGame,
  open,
  openTab,
  play,
  press,
  sees,
  serve,
  shows,
  test,
  visit,
} from './harness.js';

test('a whole game by mouse, with a drag, undo, redo, the score and a rematch', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'OXO', 'two players here');
  await play(page, 'a1 b2');
  await cell(page, 'b2').click();
  await sees(page, 'b2 is occupied.', '#toast');
  await play(page, 'b1 c1 a3 a2');
  await cell(page, 'a3').dragTo(cell(page, 'c3'));
  await shows(page, 'XXO/OO./..X O');
  await press(page, 'Undo');
  await shows(page, 'XXO/OO./X.. X');
  await press(page, 'Redo');
  await shows(page, 'XXO/OO./..X O');
  await cell(page, 'a2').click();
  assert.equal(await page.locator('.target').count(), 3);
  await cell(page, 'a3').click();
  await sees(page, 'Player 2 wins');
  assert.equal(await page.locator('.line').count(), 1);
  await page.getByRole('img', { name: 'Games won by O: 1' }).waitFor();
  await shows(await openTab(page, page.url().split('#')[0]), '.../.../... X');
  await press(page, 'Rematch');
  await shows(page, '.../.../... X');
  await page.getByRole('img', { name: 'Games won by X: 1' }).waitFor();
});

test('a whole game by keyboard, announced to screen readers', async (t) => {
  const page = await visit(t, (await serve(t, '--game', 'oxo')).url);
  /** @param {string} keys */
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await page.locator('.cell:focus').waitFor();
  for (let tabs = 0; !(await page.locator('[data-key="New game"]:focus').count()); tabs += 1) {
    assert.ok(tabs < 20, 'Tab reaches "New game"');
    await type('Tab');
  }
  await type('Enter Tab Tab ArrowRight ArrowRight ArrowRight Enter');
  await sees(page, 'Player 1 to move');
  await page.locator('[data-cell="a1"]:focus').waitFor();
  const turns = [
    ['Enter', 'X places on a1.'],
    ['ArrowDown Space', 'O places on a2.'],
    ['ArrowUp ArrowRight Enter', 'X places on b1.'],
    ['ArrowDown Enter', 'O places on b2.'],
    ['ArrowDown Enter', 'X places on b3.'],
    ['Home Enter', 'O places on a3.'],
    ['ArrowRight Enter', 'b3 selected. It can go to c1, c2, c3.'],
    ['End ArrowUp ArrowUp Enter', 'X moves from b3 to c1.'],
  ];
  for (const [keys, announcement] of turns) {
    await type(keys);
    await sees(page, announcement, '#announcer');
  }
  await sees(page, 'Player 1 wins', '#announcer');
});

test(
  'the first board is ready, the computer replies, and the game outlives a reload and the server',
  BOTH,
  async (t) => {
    const server = await serve(t);
    const page = await visit(t, server.url, PHONE);
    await cell(page, 'b2').tap();
    await page.locator('.piece .stone-O').waitFor();
    const position = await page.locator('.board').getAttribute('data-position');
    await page.reload();
    await shows(page, position);
    if (!ON_SITE) {
      await server.kill();
      await sees(page, 'Reconnecting');
      await server.start();
      await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
    }
    await shows(await (ON_SITE ? openTab(page, server.url) : visit(t, server.url)), position);
    await press(page, 'Hint');
    await page.locator('.pointer').waitFor();
    await press(page, 'Undo');
    await shows(page, '.../.../... X');
  },
);

test('the first opponent is the one that the service names', SERVER_ONLY, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/games`);
  assert.equal((await ask(page, 'hello')).opponent, 'medium');
  await page.route('**/hello', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), opponent: 'easy' } }),
  );
  await page.reload();
  await open(page, 'Play');
  await sees(page, 'easy', '.seats');
  await press(page, 'New game');
  assert.ok(await page.getByRole('radio', { name: 'easy' }).isChecked());
});

test('custom rules that make no game are refused with the reason', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await press(page, 'New game');
  await page.getByRole('radio', { name: 'Custom rules' }).check();
  await page.getByLabel('Stones in a line').fill('4');
  await press(page, 'Start');
  await sees(page, 'A line of 4 fits nowhere', 'dialog');
  await page.locator('[name="line"][aria-invalid]:focus').waitFor();
  await page.getByLabel('Columns').fill('5');
  await press(page, 'Start');
  await shows(page, '...../...../..... X');
});

test('language, theme and motion follow the browser until they are chosen', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url, {
    locale: 'ca-ES',
    colorScheme: 'dark',
    reducedMotion: 'no-preference',
  });
  /** @param {string} selector @param {string} property */
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  await sees(page, 'Et toca');
  await page.getByLabel('Llengua').selectOption('es');
  await sees(page, 'Te toca');
  const dark = await style('body', 'backgroundColor');
  await press(page, 'Tema claro u oscuro');
  await page.reload();
  await sees(page, 'Te toca');
  assert.notEqual(await style('body', 'backgroundColor'), dark);
  await cell(page, 'b2').click();
  assert.notEqual(await style('.piece', 'transitionDuration'), '0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert.equal(await style('.piece', 'transitionDuration'), '0s');
});

test('two people agree a draw, and the statistics show them head to head', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'two players here');
  await press(page, 'New game');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel("The other player's name").fill('Bob');
  await press(page, 'Start');
  await sees(page, 'Ada to move');
  await play(page, 'b2');
  await press(page, 'Draw?');
  await press(page, 'Agree a draw');
  await sees(page, /agree/, '.status');
  await press(page, 'Rematch');
  await sees(page, 'Bob to move');
  await play(page, 'b2');
  await press(page, 'Resign');
  await page.getByRole('dialog', { name: 'Does Ada resign' }).getByRole('button', { name: 'Resign' }).click();
  await sees(page, 'Bob wins');
  await open(page, 'Statistics');
  await page.getByRole('row', { name: 'Bob against Ada 1 1 0' }).waitFor();
  assert.equal(await page.getByRole('row', { name: /Ada/ }).count(), 1);
});
