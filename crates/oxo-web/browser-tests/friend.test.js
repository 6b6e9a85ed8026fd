// Two browsers playing each other.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { PHONE, audit, invite, launch, play, press, sees, serve, shows, visit } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** @param {import('node:test').TestContext} t */
async function seatTwo(t) {
  const server = await serve(t);
  const host = await visit(t, browser, server.url);
  const link = await invite(host);
  await sees(host, 'oxo web --host 0.0.0.0', 'dialog');
  await sees(host, 'free seat');
  await audit(host);
  const guest = await visit(t, browser, link, PHONE);
  await host.locator('dialog').waitFor({ state: 'detached' });
  await shows(guest, '.../.../... X');
  return { server, host, guest, link };
}

test('two browsers play a game, a third watches, and undo needs consent', async (t) => {
  const { host, guest, link } = await seatTwo(t);
  const watcher = await visit(t, browser, link);
  await sees(watcher, 'You are watching.');
  await sees(host, 'Watching: 1');
  assert.equal(await host.getByRole('button', { name: 'Hint' }).count(), 0);

  const name = '<img src=x onerror=alert(1)>';
  await press(guest, 'Change your name');
  await guest.getByRole('textbox').fill(name);
  await press(guest, 'Apply');
  await sees(host, name);
  assert.equal(await host.locator('img').count(), 0);

  await play(host, 'a1');
  await play(guest, 'c3');
  await press(guest, 'Undo');
  await sees(host, 'asks to take back a move');
  await audit(guest);
  await press(host, 'Decline');
  await shows(guest, 'X../.../..O X');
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
  await sees(guest, 'Player X wins');
  await shows(watcher, 'XXX/OO./... O');
  assert.equal(await watcher.locator('.cell.open').count(), 0);

  await press(guest, 'Rematch');
  await press(host, 'Accept');
  await play(guest, 'b2');
  await shows(host, '.../.X./... O');
});

test('a dropped connection catches up, and seats outlive a reload and the server', async (t) => {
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
  { skip: process.platform !== 'linux' },
  async (t) => {
    const host = await visit(t, browser, (await serve(t, '--host', '127.0.0.2')).url);
    const link = new URL(await invite(host));
    assert.equal(link.hostname, '127.0.0.2');
    const guest = await visit(t, browser, `${link.origin}/#/games`);
    await sees(guest, 'you need an invitation');
    await guest.goto(link.href);
    await shows(guest, '.../.../... X');
    assert.equal(await guest.locator('nav').count(), 0);
    assert.equal(await guest.evaluate(async () => (await fetch('/api/games')).status), 403);
  },
);
