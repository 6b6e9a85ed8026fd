// Pairing a phone, a friend behind a proxy, and sounds.

import assert from 'node:assert/strict';

import {
  PHONE,
  SERVER_ONLY,
  audit,
  invite,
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
import { proxy } from './nginx.js';

/** @param {import('playwright-core').Page} page */
async function pairingLink(page) {
  await press(page, 'Pair a device');
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

// Only Linux answers on a second loopback address, which stands for the network here.
const ON_A_NETWORK = { ...SERVER_ONLY, skip: process.platform !== 'linux' };

test('a paired phone has all that the host has, until it is unpaired', ON_A_NETWORK, async (t) => {
  const host = await visit(t, (await serve(t, '--host', '127.0.0.2')).url);
  await newGame(host, 'two players here');
  await play(host, 'b2');
  const link = await pairingLink(host);
  await audit(host);
  const phone = await visit(t, new URL(link).origin, PHONE);
  await sees(phone, 'the one that "Pair a device" gives');
  await phone.goto(link.slice(0, -1));
  await sees(phone, 'This pairing link is incomplete');
  await phone.goto(link);
  await play(phone, 'a1');
  await shows(host, 'O../.X./... X');
  assert.doesNotMatch(phone.url(), /secret/);
  await open(phone, 'Games');
  await phone.reload();
  await sees(phone, 'Unfinished');

  await press(host, 'Unpair the others');
  await host.getByRole('dialog', { name: 'Unpair every' }).getByRole('button', { name: 'Unpair' }).click();
  await sees(host, 'The others are unpaired.', 'dialog');
  await phone.reload();
  await sees(phone, 'has been revoked');
});

const BEHIND_NGINX = { ...SERVER_ONLY, skip: !process.env.OXO_NGINX && 'needs nginx' };

test('behind nginx a friend plays live, and only the secret makes a host', BEHIND_NGINX, async (t) => {
  const nginx = await proxy(t);
  const address = `https://localhost:${nginx.port}/oxo/`;
  const server = await serve(t, '--public-url', address);
  await nginx.forwardTo(new URL(server.url).host);
  const outside = { ...PHONE, ignoreHTTPSErrors: true };
  const host = await visit(t, server.url);
  const friend = await visit(t, `${address}#/games`, outside);
  await sees(friend, 'This browser has no access yet');
  assert.equal(await friend.evaluate(async () => (await fetch('api/games')).status), 403);

  const invitation = await invite(host);
  assert.ok(invitation.startsWith(address), invitation);
  await friend.goto(invitation);
  await press(friend, 'Take the seat');
  await host.locator('dialog').waitFor({ state: 'detached' });
  await play(host, 'b2');
  await play(friend, 'a1');
  await shows(host, 'O../.X./... X');

  const phone = await visit(t, await pairingLink(host), outside);
  await open(phone, 'Games');
  await sees(phone, 'Unfinished');
});

test('behind an nginx that oxo was not told of, nobody is the host', BEHIND_NGINX, async (t) => {
  const [nginx, server] = [await proxy(t), await serve(t)];
  await nginx.forwardTo(new URL(server.url).host);
  const { request } = await visit(t, server.url, { ignoreHTTPSErrors: true });
  for (const path of ['export', 'pairing']) {
    const response = await request.get(`https://localhost:${nginx.port}/oxo/api/${path}`);
    assert.deepEqual([response.status(), (await response.json()).error], [403, 'host-only']);
  }
});

test('moves and the end make a sound, until the switch is off', async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const listen = () =>
    page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes += 1;
        start.call(this, when);
      };
    });
  const notes = () => page.evaluate(() => window.notes);
  await newGame(page, 'two players here');
  await listen();
  await play(page, 'a1 a2 b1 b2');
  assert.equal(await notes(), 4);
  await play(page, 'c1');
  assert.equal(await notes(), 8);
  await press(page, 'Sound');
  await page.reload();
  await page.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  await listen();
  await press(page, 'Rematch');
  await play(page, 'b2');
  assert.equal(await notes(), 0);
});
