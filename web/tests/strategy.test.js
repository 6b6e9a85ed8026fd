// The Learn page, and puzzles made of one's own mistakes.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { BOTH, PHONE, ask, audit, cell, open, play, press, sees, serve, shows, test, visit } from './harness.js';

/** Each card's move in each of the eight ways that it can be turned, by position. @param {object[]} cards */
function turned(cards) {
  const names = ['1', '2', '3'].flatMap((row) => ['a', 'b', 'c'].map((column) => column + row));
  const ways = ['012345678', '210543876', '678345012', '876543210', '036147258', '258147036', '630741852', '852741630'];
  const image = ({ board, move }, way) => {
    const stones = [...way].map((from) => board.position.replaceAll('/', '')[from]).join('');
    const own = move.split('-').map((name) => names[way.indexOf(names.indexOf(name))]);
    return [`${stones.match(/.../g).join('/')} X`, own.join('-')];
  };
  return new Map(cards.flatMap((card) => ways.map((way) => image(card, way))));
}

/** Plays a game of the drill by the cards, and asks the page for the moves that a habit gives.
 * @param {import('playwright-core').Page} page @param {Map<string, string>} cards */
async function drillOneGame(page, cards) {
  const next = page.getByRole('button', { name: 'Next game' });
  const habit = async () => {
    await press(page, 'Show the move');
    return (await page.locator('.status.studying span').textContent()).match(/[a-c][1-3](-[a-c][1-3])?/)[0];
  };
  for (;;) {
    await page.locator('.cell:is(.open, .movable)').or(next).first().waitFor();
    if (await next.isVisible()) return;
    const position = await page.locator('.board').getAttribute('data-position');
    for (const name of (cards.get(position) ?? (await habit())).split('-')) await cell(page, name).click();
    await page.locator(`.board[data-position="${position}"]`).waitFor({ state: 'detached' });
  }
}

test('the cards are read, drilled until they are known, and remembered', BOTH, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/learn?rules=achi`, PHONE);
  await sees(page, 'Two habits and 4 cards win for X');
  await audit(page);
  await press(page, 'Read the cards');
  await sees(page, 'Card 1 of 4: play b2');
  const [sheet] = await Promise.all([page.waitForEvent('download'), press(page, 'Save a sheet to print')]);
  assert.match(await readFile(await sheet.path(), 'utf8'), /Card 4 of 4/);
  await press(page, 'Practise');
  await page.locator('[data-cell="b1"].open').click();
  await sees(page, /Not b1.*Card 1: b2 wins/);
  await audit(page);
  const cards = turned((await ask(page, 'lessons', { rules: 'achi', player: 'X' })).cards);
  for (;;) {
    await drillOneGame(page, cards);
    await sees(page, 'X wins');
    if (await page.locator('.known strong').isVisible()) break;
    await press(page, 'Next game');
    await shows(page, '.../.../... X');
  }
  await page.reload();
  await sees(page, 'You can now beat anyone at Achi.');
});

test('a lost game leads to Learn, and its mistake becomes a puzzle', BOTH, async (t) => {
  const { url } = await serve(t, '--game', 'tic-tac-toe');
  const page = await visit(t, `${url}#/review?rules=tic-tac-toe&moves=b2+b1&resigned=O&x=hard&o=human`);
  await open(page, 'Learn this game');
  await sees(page, 'how O never loses');
  await open(page, 'Puzzles');
  await page.getByLabel('Puzzles').selectOption('From my games');
  await sees(page, 'no mistake to practise');
  const game = await ask(page, 'rooms', { rules: 'tic-tac-toe', moves: ['b2'] });
  const { version } = await ask(page, `rooms/${game.room}`, undefined, game.token);
  await ask(page, `rooms/${game.room}/actions`, { version, action: 'move', move: 'b1' }, game.token);
  await page.reload();
  await sees(page, 'O to play: find a move that does not lose.');
  await play(page, 'c3');
  await sees(page, 'Solved!');
});
