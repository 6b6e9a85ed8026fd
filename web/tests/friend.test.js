// Two browsers playing each other.

import assert from 'node:assert/strict';

import {
  PHONE,
  SERVER_ONLY,
  ask,
  audit,
  cell,
  invite,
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
  visitAsStranger,
} from './harness.js';

const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

/** @param {import('playwright-core').Page} page */
const seated = (page) => page.getByRole('button', { name: 'Change your name' }).waitFor();

/** @param {import('node:test').TestContext} t */
async function seatTwo(t) {
  const server = await serve(t);
  const host = await visit(t, server.url);
  const link = await invite(host);
  const guest = await visitAsStranger(t, link, SHORT_PHONE);
  await press(guest, 'Take the seat');
  await host.locator('dialog').waitFor({ state: 'detached' });
  await seated(guest);
  return { server, host, guest, link };
}

test('two browsers play a game, a third watches, and each offer has its fate told', SERVER_ONLY, async (t) => {
  const { host, guest, link } = await seatTwo(t);
  const watcher = await visit(t, link);
  await sees(watcher, 'You are watching.');
  await sees(host, 'Watching: 1');
  assert.equal(await host.getByRole('button', { name: 'Hint' }).count(), 0);

  const name = '<img src=x onerror=alert(1)>';
  await press(guest, 'Change your name');
  await guest.getByRole('textbox').fill(name);
  await guest.route('**/actions', (route) => route.abort(), { times: 1 });
  await press(guest, 'Apply');
  await sees(guest, 'The server does not answer', 'dialog');
  await press(guest, 'Apply');
  await sees(host, name);
  assert.equal(await host.locator('img').count(), 0);

  await play(host, 'a1');
  await play(guest, 'c3');
  await press(host, 'Undo');
  await sees(guest, 'That undoes a1, c3.');
  const { y, height } = await guest.getByRole('button', { name: 'Accept' }).boundingBox();
  assert.ok(y + height <= SHORT_PHONE.viewport.height);
  await audit(guest);
  await press(host, 'Withdraw');
  await sees(guest, 'Player 1 withdrew the request to undo.', '#toast');
  await press(guest, 'Draw?');
  await press(host, 'Decline');
  await sees(guest, 'Player 1 declined the offer of a draw.', '#toast');
  await press(guest, 'Undo');
  await press(host, 'Accept');
  for (const [page, move] of [
    [guest, 'a2'],
    [host, 'b1'],
    [guest, 'b2'],
    [host, 'c1'],
  ])
    await play(page, move);
  await sees(host, 'You win!');
  await sees(guest, 'Player 1 wins');
  await shows(watcher, 'XXX/OO./... O');
  assert.equal(await watcher.locator('.cell.open').count(), 0);

  // What another browser opens does not change where the host's Play leads, and Games leads back too.
  await open(watcher, 'Play');
  await shows(watcher, '.../.../... X');
  await open(host, 'Games');
  await open(host, 'Play');
  await sees(host, 'You win!');
  await newGame(host);
  await sees(guest, 'Player 1 has left');
  await open(host, 'Games');
  await press(host, 'Open');

  await Promise.all([host, guest].map((page) => page.getByRole('button', { name: 'Rematch' }).dispatchEvent('click')));
  await play(guest, 'b2');
  await shows(host, '.../.X./... O');
});

test('a seat is taken on purpose, survives a lost answer and two tabs, and can be freed', SERVER_ONLY, async (t) => {
  const host = await visit(t, (await serve(t)).url);
  await newGame(host, 'two players here');
  await play(host, 'b2');
  const link = await invite(host);
  await sees(host, 'oxo web --host 0.0.0.0', 'dialog');
  await audit(host);
  const guest = await visitAsStranger(t, link);
  const tab = await openTab(guest, link);
  await sees(tab, 'Player 1 invites you to play O.');
  await sees(host, 'free seat');
  await guest.route('**/join', (route) => route.fetch().then(() => route.abort()));
  await press(guest, 'Take the seat');
  await Promise.all([guest, tab].map(seated));
  await play(guest, 'a1');

  await invite(host);
  await sees(host, 'The other seat is taken', 'dialog');
  await press(host, 'Free the seat');
  await host
    .getByRole('dialog', { name: /^Free the other seat/ })
    .getByRole('button', { name: 'Free' })
    .click();
  await Promise.all([guest, tab].map((page) => sees(page, 'Your seat has been freed', '#toast')));
  await sees(host, 'free seat');

  await host.goto(new URL('#/games', link).href);
  await press(host, 'Delete');
  await host.locator('dialog').getByRole('button', { name: 'Delete' }).click();
  await sees(guest, 'has deleted it');
});

test('what happened while one looked away is told, on any page', SERVER_ONLY, async (t) => {
  const { server, host, guest } = await seatTwo(t);
  const choose = (page, name) => page.getByRole('button', { name, exact: true }).last().press('Enter');

  // The move is on its way when the offer arrives.
  const sent = new Promise((resolve) => host.route('**/actions', resolve, { times: 1 }));
  await cell(host, 'b2').click();
  await choose(guest, 'Draw?');
  await sees(guest, 'offers a draw');
  await (await sent).continue();
  await shows(guest, '.../.X./... O');

  await guest.context().setOffline(true);
  for (const [action, words] of [
    ['Draw?', 'offers a draw'],
    ['Undo', 'asks to take back'],
  ]) {
    await choose(host, action);
    await sees(host, words, '.offer');
    await choose(host, 'Withdraw');
    await host.locator('.offer').waitFor({ state: 'detached' });
  }
  await guest.context().setOffline(false);
  await Promise.all(
    ['the offer of a draw', 'the request to undo'].map((what) => sees(guest, `withdrew ${what}`, '#toast')),
  );

  await choose(host, 'Draw?');
  await sees(guest, 'offers a draw', '.offer');
  for (let presses = 0; presses < 2; presses += 1) await choose(guest, 'Resign');
  await sees(host, 'The game has ended, so the offer of a draw has lapsed.', '#toast');
  await choose(host, 'Undo');
  await sees(guest, 'That cancels the result.');
  await choose(guest, 'Decline');
  for (const [answer, news] of [
    ['Decline', 'declined the offer of a rematch'],
    ['Accept', 'The next game has begun.'],
  ]) {
    await choose(host, 'Rematch');
    await sees(guest, 'offers a rematch', '.offer');
    await choose(host, 'Review');
    await host.locator('.graph').waitFor();
    await choose(guest, answer);
    await sees(host, news, '#toast');
    await open(host, 'Play');
  }

  // A second tab goes to another game while the first stays.
  await shows(host, '.../.../... X');
  const tab = await openTab(host);
  const denied = host.waitForResponse('**/stay');
  await newGame(tab);
  await denied;
  await Promise.all([tab, host].map((page) => page.goto('about:blank')));
  await sees(guest, 'away');
  assert.equal(await guest.locator('.banner.problem').count(), 0);

  const phone = await visit(t, guest.url(), PHONE);
  await press(phone, 'Play here as Player 1');
  await play(guest, 'a1');
  await play(phone, 'b2');
  await newGame(phone);
  await sees(guest, 'Player 1 has left');
  await server.kill();
  await server.start();
  await guest.reload();
  await sees(guest, 'Player 1 has left');
});

test('a seat that was freed twice can be taken by its first guest', SERVER_ONLY, async (t) => {
  const { host, guest } = await seatTwo(t);
  const room = new URLSearchParams(guest.url().split('?')[1]);
  const [path, token] = [
    `rooms/${room.get('room')}`,
    await host.evaluate((room) => localStorage[`oxo.seat.${room}`], room.get('room')),
  ];
  const free = async () =>
    ask(host, `${path}/actions`, { action: 'free', version: (await ask(host, path, undefined, token)).version }, token);
  await press(guest, 'Draw?');
  await sees(host, 'offers a draw');
  await free();
  await sees(guest, 'The seat was freed, so the offer of a draw has lapsed.', '#announcer');
  await ask(host, `${path}/join`, {}, room.get('invitation'));
  await free();
  await guest.getByRole('button', { name: 'Take the seat' }).press('Enter');
  await seated(guest);
});

test('a dropped connection catches up, and seats outlive a reload and the server', SERVER_ONLY, async (t) => {
  const { server, host, guest } = await seatTwo(t);
  await guest.context().setOffline(true);
  await sees(guest, 'Reconnecting');
  await play(host, 'b2');
  await guest.context().setOffline(false);
  await shows(guest, '.../.X./... O');
  await guest.reload();
  await play(guest, 'a1');

  await server.kill();
  for (const page of [host, guest]) await sees(page, 'Reconnecting');
  await server.start();
  for (const page of [host, guest]) await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
  await play(host, 'c1');
  await play(guest, 'a3');
  await shows(host, 'O.X/.X./O.. X');
});

// Only Linux answers on a second loopback address, which stands for the network here.
test(
  'a guest from the network sees the one game and nothing else',
  { ...SERVER_ONLY, skip: process.platform !== 'linux' },
  async (t) => {
    const host = await visit(t, (await serve(t, '--host', '127.0.0.2')).url);
    const link = new URL(await invite(host));
    assert.equal(link.hostname, '127.0.0.2');
    const guest = await visitAsStranger(t, `${link.origin}/#/games`);
    await sees(guest, 'you need an invitation');
    await guest.goto(link.href);
    await shows(guest, '.../.../... X');
    assert.equal(await guest.locator('nav').count(), 0);
    assert.equal(await guest.evaluate(async () => (await fetch('/api/games')).status), 403);
  },
);
