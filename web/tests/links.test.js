// Games that travel in links.

import assert from 'node:assert/strict';

import {
  SITE_ONLY,
  SMALL_SCREEN,
  audit,
  cell,
  newGame,
  onScreenTogether,
  open,
  press,
  savedMoves,
  sees,
  serve,
  shows,
  test,
  visit,
} from './harness.js';

/** Takes the link from the dialog that offers it. @param {import('playwright-core').Page} page */
async function offeredLink(page) {
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  return link;
}

/** Plays a move, and gives the link that is then offered. @param {import('playwright-core').Page} page */
async function reply(page, move) {
  await page.locator(`[data-cell="${move}"].open`).press('Enter');
  return offeredLink(page);
}

/** By keyboard, since quick clicks at one spot count as a double click. */
const choose = (page, name) => page.getByRole('button', { name, exact: true }).last().press('Enter');

test(
  'two games by link stay apart, notice a changed move, and end by resigning and by a draw',
  SITE_ONLY,
  async (t) => {
    const { url } = await serve(t);
    const [ada, bob] = [await visit(t, url), await visit(t, url, SMALL_SCREEN)];
    const links = [];
    for (let games = 0; games < 2; games += 1) {
      await newGame(ada, 'A friend, by link');
      links.push(await reply(ada, 'b2'));
    }
    await bob.goto(links[0]);
    await sees(bob, 'You play O.');
    await audit(bob);
    const first = await reply(bob, 'a1');
    await onScreenTogether(bob, bob.locator('.board'), 'Send the link');
    await bob.goto(links[0]);
    await sees(bob, 'older than your game', '#toast');
    assert.deepEqual(await savedMoves(bob), ['b2 a1']);
    await ada.goto(first);
    await shows(ada, 'O../.X./... X');
    await open(ada, 'Games');
    await sees(ada, 'Your turn', '[data-game="1"]');
    await sees(ada, 'Waiting for Player O', '[data-game="2"]');

    await choose(bob, 'Undo');
    await ada.goto(await reply(bob, 'c3'));
    await sees(ada, 'this link has c3 where your game has a1');
    await press(ada, 'Open my game');
    await shows(ada, 'O../.X./... X');

    await bob.goto(links[1]);
    await sees(bob, 'You play O.');
    await ada.goto(await reply(bob, 'a3'));
    await shows(ada, '.../.X./O.. X');
    await choose(ada, 'Draw?');
    await sees(ada, 'offers a draw');
    await bob.goto(await reply(ada, 'c1'));
    await choose(bob, 'Accept');
    await ada.goto(await offeredLink(bob));
    await sees(ada, 'Draw', '.status.over');

    await ada.goto(first);
    await shows(ada, 'O../.X./... X');
    await choose(ada, 'Resign');
    await sees(ada, 'You play X.', 'dialog');
    await choose(ada, 'Resign');
    const resigned = await offeredLink(ada);
    assert.deepEqual(await savedMoves(ada), ['b2 a1', 'b2 a3 c1']);
    await choose(ada, 'Review');
    await choose(ada, 'Share');
    assert.match(await offeredLink(ada), /&end=X&/);

    const carol = await visit(t, `${resigned}.`);
    await press(carol, 'Keep in my games');
    await sees(carol, 'You win!');
    await carol.goto(resigned.slice(0, resigned.indexOf('+a1')));
    await sees(carol, 'This link is damaged');
    await carol.goto(bob.url());
    await sees(carol, 'kept in another browser');
  },
);

test('a link without an identity is kept, and an app on iOS is told to paste its links', SITE_ONLY, async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, `${url}#/shared?rules=standard&moves=b2+b1+a1+c3+a3+a2+c1&check=f1741c41`, SMALL_SCREEN);
  await press(page, 'Keep in my games');
  await sees(page, 'wins');
  await page.addInitScript(() => (navigator.standalone = true));
  await open(page, 'Games');
  await page.reload();
  await sees(page, 'Player X wins');
  await sees(page, 'does not share its games with Safari');
  await audit(page);
  await press(page, 'Paste a link');
  await page.getByRole('textbox').fill(`Your move: ${url}#/shared?rules=achi&moves=b2+a1&check=572683fe`);
  await page.keyboard.press('Enter');
  await cell(page, 'c1').press('Enter');
  await offeredLink(page);
  assert.deepEqual(await savedMoves(page), ['b2 a1 c1', 'b2 b1 a1 c3 a3 a2 c1']);
});
