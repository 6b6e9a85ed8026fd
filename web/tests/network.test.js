// Requests to `oxo web` that fail or hang are noticed, told and recovered from.

import assert from 'node:assert/strict';

import { BOTH, SERVER_ONLY, cell, newGame, open, play, press, sees, serve, shows, test, visit } from './harness.js';

/** Does `act` while requests to `path` fail, until the page has said so.
 * @param {import('playwright-core').Page} page @param {string} path @param {() => Promise<unknown>} act */
async function failing(page, path, act) {
  await page.route(`**/api/${path}`, (route) => route.abort());
  await act();
  await sees(page, /Reconnecting|Reconectando/, '#trouble');
  await page.unroute(`**/api/${path}`);
  await page.locator('#trouble p').waitFor({ state: 'detached' });
}

test(
  'a move sent into a dead connection is given up within ten seconds, and the board works again',
  SERVER_ONLY,
  async (t) => {
    const page = await visit(t, (await serve(t)).url);
    await newGame(page, 'two players here');
    await page.clock.install();
    await page.route('**/actions', () => {}, { times: 1 });
    const sent = page.waitForRequest('**/actions');
    await cell(page, 'b2').click();
    await sent;
    await page.locator('.piece.unconfirmed .stone-X').waitFor();
    await page.clock.fastForward(9000);
    await sees(page, 'The server does not answer', '#toast');
    assert.equal(await page.locator('.piece').count(), 0);
    await play(page, 'a1');
    await shows(page, 'X../.../... O');
  },
);

test('play goes on behind a proxy that holds event streams back', SERVER_ONLY, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await page.route('**/events', () => {});
  await page.reload();
  await cell(page, 'b2').click();
  await page.locator('.piece .stone-O').waitFor();
  assert.equal(await page.locator('#trouble p').count(), 0);
});

test('a page whose scripts fail, or whose browser is too old, says so', BOTH, async (t) => {
  const page = await visit(t, (await serve(t)).url, { locale: 'es' });
  await page.locator('.board').waitFor();
  assert.equal(await page.locator('#loading').count(), 0);
  await page.route('**/main.js', (route) => route.abort(), { times: 1 });
  await page.reload();
  assert.match(await page.locator('body').innerText(), /^Cargando oxo….*recarga la página\.$/);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  await sees(page, 'demasiado antiguo', '#loading');
});

test('whatever a page needs is asked for until it comes', SERVER_ONLY, async (t) => {
  const page = await visit(t, `${(await serve(t)).url}#/analysis`);
  await failing(page, 'hello', () => page.reload());
  await failing(page, 'analysis', () => play(page, 'b2'));
  await page.locator('.badge').first().waitFor();
  await failing(page, 'hello', () => page.getByLabel('Language').selectOption('es'));
  await sees(page, 'Juega O');
});

test(
  'the list of games keeps its place and the focus, through a failure, a review and a deletion',
  SERVER_ONLY,
  async (t) => {
    const { url, secret } = await serve(t);
    const page = await visit(t, `${url}#/statistics`);
    await page.evaluate(async () => {
      const { api } = await import('./api.js');
      for (let count = 0; count < 33; count += 1) {
        const { room, token } = await api('rooms', { body: {} });
        const { version } = await api(`rooms/${room}`, { token });
        await api(`rooms/${room}/actions`, { token, body: { version, action: 'move', move: 'b2' } });
      }
    });
    const focused = (id) => page.locator(`[data-game="${id}"]:focus`).waitFor();
    const choose = (id, name) => page.locator(`[data-game="${id}"]`).getByRole('button', { name }).click();
    await page.route('**/api/games', async (route) => {
      const { games, ...rest } = await (await route.fetch()).json();
      await route.fulfill({ json: { ...rest, games: games.slice(1), unreadable: [{ id: 33, detail: 'ar' }] } });
    });
    await open(page, 'Games');
    await sees(page, 'Game 33 is damaged', '.saved:first-child');
    await failing(page, 'games/before/*', () => press(page, 'Older games'));
    await focused(3);
    await choose(2, 'Review');
    await page.locator('.graph').waitFor();
    await page.goBack();
    await focused(2);
    assert.ok((await page.request.delete(`${url}api/games/2`, { headers: { 'Oxo-Pairing': secret } })).ok());
    await choose(2, 'Delete');
    await page.locator('dialog').getByRole('button', { name: 'Delete' }).click();
    await focused(1);
    assert.equal(await page.locator('#toast p').count(), 0);
  },
);
