// Only a browser that has the secret is the host, and one without it is told how to get it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';

import {
  PHONE,
  SERVER_ONLY,
  audit,
  eventually,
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
import { serveOxo, temporaryFolder } from './servers.js';

test('the printed link lets one browser in, whose bookmark then outlives the server', SERVER_ONLY, async (t) => {
  const server = await serve(t);
  const { link } = server;
  assert.ok(!server.printed.includes(server.secret) && server.printed.includes(join(server.home, 'pairing')));
  const page = await visitAsStranger(t, link);
  await newGame(page, 'two players here');
  await play(page, 'b2');
  assert.doesNotMatch(page.url(), /code/);
  await shows(await openTab(page, link), '.../.X./... O');

  const second = await visitAsStranger(t, link);
  await sees(second, 'This link has been used');

  await server.kill();
  await server.start();
  await sees(await openTab(page, `${server.url}#/games`), 'Unfinished');
});

test(
  'the browser is opened with a code of its own',
  { ...SERVER_ONLY, skip: process.platform !== 'linux' },
  async (t) => {
    const folder = await temporaryFolder(t);
    await writeFile(join(folder, 'xdg-open'), `#!/bin/sh\necho "$@" >"${folder}/opened"\n`);
    await chmod(join(folder, 'xdg-open'), 0o755);
    const server = await serveOxo(t, [], { opens: true, env: { PATH: folder } });
    const opened = await eventually('xdg-open', () => readFile(join(folder, 'opened'), 'utf8'));
    assert.ok(!opened.includes(server.secret));
    for (const link of [opened.trim(), server.link]) await open(await visitAsStranger(t, link), 'Games');
  },
);

const AS_ROOT_ON_LINUX = {
  ...SERVER_ONLY,
  skip: (process.platform !== 'linux' || process.getuid() !== 0) && 'needs root',
};

test("another account's use of a code is refused, and does not spend it", AS_ROOT_ON_LINUX, async (t) => {
  const { url, link } = await serve(t);
  const request = { method: 'POST', body: JSON.stringify({ code: link.split('=')[1] }) };
  const script = `fetch('${url}api/pairing/redeem', ${JSON.stringify(request)}).then(({ status }) => console.log(status))`;
  const nobody = { uid: 65534, cwd: '/', encoding: 'utf8' };
  const asked = spawnSync(process.execPath, ['-e', script], nobody);
  if (asked.error?.code === 'EACCES') return t.skip('only root can run this Node');
  assert.equal(asked.stdout.trim(), '403');
  assert.equal((await fetch(`${url}api/pairing/redeem`, request)).status, 200);
});

test('a browser without the secret is told how to get it, and can paste it', SERVER_ONLY, async (t) => {
  const server = await serve(t);
  const page = await visitAsStranger(t, server.url, { ...PHONE, viewport: { width: 320, height: 568 } });
  await sees(page, 'open the link that oxo web printed');
  await audit(page);
  await page.goto(`${server.url}#/analysis?moves=b2`);
  await page.getByLabel('Secret').fill('ñ'.repeat(32));
  await press(page, 'Enter');
  await sees(page, "That is not this server's secret.");
  await page.getByLabel('Secret').fill(` ${server.secret} `);
  await press(page, 'Enter');
  await shows(page, '.../.X./... O');
});

test('a browser that has a seat but not the secret is told the same', SERVER_ONLY, async (t) => {
  const server = await serve(t);
  const page = await visitAsStranger(t, server.link);
  await play(page, 'b2');
  await page.evaluate(() => localStorage.removeItem('oxo.pairing'));
  await page.reload();
  await sees(page, 'This browser has no access yet');
});

test('a server on another port of this computer learns nothing from the browser', SERVER_ONLY, async (t) => {
  const server = await serve(t);
  const heard = [];
  const other = createServer((request, response) => {
    heard.push(request.headers);
    response.setHeader('Content-Type', 'text/html').end('<p>Another program');
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  t.after(() => other.close());
  const address = `http://127.0.0.1:${other.address().port}`;
  const page = await visitAsStranger(t, server.link, { alsoFrom: address });
  await play(page, 'b2');
  await page.goto(address);
  const stored = await page.evaluate(() => ({ ...localStorage, ...sessionStorage, cookies: document.cookie }));
  assert.deepEqual(stored, { cookies: '' });
  assert.ok(heard.length > 0 && !JSON.stringify(heard).includes(server.secret));
});

test('unpairing the others leaves this browser the host', SERVER_ONLY, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await press(page, 'Pair a device');
  await press(page, 'Unpair the others');
  await page.getByRole('dialog', { name: 'Unpair every' }).getByRole('button', { name: 'Unpair' }).click();
  await sees(page, 'The others are unpaired.', 'dialog');
  await page.reload();
  await open(page, 'Games');
  await sees(page, 'Nothing here yet');
});
