// What only the static site does: working offline, upgrading, storing in the browser, and tables.

import assert from 'node:assert/strict';
import { cp, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { ENTRY_FILES } from '../site/builder/folder.js';
import {
  PHONE,
  SITE_ONLY,
  ask,
  audit,
  cell,
  eventually,
  newGame,
  open,
  openTab,
  play,
  press,
  savedMoves,
  sees,
  serve,
  shows,
  test,
  visit,
} from './harness.js';
import { temporaryFolder } from './servers.js';

const INSTALLING = { serviceWorkers: 'allow' };

/** @param {import('playwright-core').Page} page */
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The same site as a build of another name, to upgrade from. */
async function renamedCopy(t, site) {
  const [copy, older] = [await temporaryFolder(t), 'build-0000000000000000'];
  const name = (await readdir(site)).find((entry) => entry.startsWith('build-'));
  await cp(join(site, name), join(copy, older), { recursive: true });
  for (const file of ENTRY_FILES)
    await writeFile(join(copy, file), (await readFile(join(site, file), 'utf8')).replaceAll(name, older));
  return copy;
}

/** Runs `script` in one of the site's workers before its own code. */
function inject(server, worker, script) {
  server.alter = (path, bytes) => (path.endsWith(worker) ? `{ ${script} }\n${bytes}` : bytes);
}

test('the site installs despite a dropped connection, says so, and plays with no network', SITE_ONLY, async (t) => {
  const server = await serve(t);
  let drops = 1;
  server.alter = (path, bytes) => (path.endsWith('icon-512.png') && drops-- > 0 ? null : bytes);
  const page = await visit(t, server.url, { ...PHONE, ...INSTALLING });
  await sees(page, 'ready to open without a connection', '#toast');
  await installed(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  await server.kill();
  const tab = await openTab(page, `${server.url}?from=home`);
  await tab.locator('.board').waitFor();
  await tab.evaluate(() => void (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await cell(tab, 'b2').click();
  await tab.locator('.piece .stone-O').waitFor();
  assert.ok(await tab.evaluate(() => window.askedToPersist));
  await open(tab, 'Games');
  await sees(tab, 'ready to open without a connection');
  for (const { src } of JSON.parse(data).icons)
    assert.ok(await tab.evaluate(async (src) => (await fetch(src)).ok, src));
  await tab.getByRole('link', { name: 'Learn' }).click();
  await sees(tab, 'Cards known: 0 of 5');
});

test('a new build replaces the old one, mixes no files and keeps the game', SITE_ONLY, async (t) => {
  const server = await serve(t);
  server.root = await renamedCopy(t, process.env.OXO_SITE);
  server.cacheControl = (path) => (path === 'manifest.json' ? 'max-age=600' : 'no-cache');
  const page = await visit(t, server.url, INSTALLING);
  const builds = () =>
    page.evaluate(() => [...new Set(performance.getEntries().flatMap(({ name }) => name.match(/build-\w+/) ?? []))]);
  /** Fetches the new build, and uses the old worker just as that is stopped to make way. */
  async function update(outcome) {
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      window.next = installing;
      installing.onstatechange = () => {
        for (let ms = 0; installing.state === 'installed' && ms < 80; ms += 4) setTimeout(fetch, ms, 'manifest.json');
      };
    });
    await page.waitForFunction((state) => window.next.state === state, outcome);
  }
  await newGame(page, 'two players here');
  await play(page, 'b2');
  await installed(page);
  const old = await builds();

  server.root = process.env.OXO_SITE;
  server.alter = (path, bytes) => (path.endsWith('engine-worker.js') ? null : bytes);
  await update('redundant');
  await page.reload();
  await play(page, 'a1');
  assert.deepEqual(await builds(), old, 'a build that arrives in part is not used');

  server.alter = (_path, bytes) => bytes;
  await update('activated');
  await sees(page, 'A new version of oxo is ready', '#toast');
  // The old tab starts its engine only now, when the host has none of its files.
  await press(page, 'Hint');
  await page.locator('.pointer').waitFor();
  await page.reload();
  await shows(page, 'O../.X./... X');
  const now = await builds();
  assert.ok(now.length === 1 && now[0] !== old[0], `${old} then ${now}`);
  assert.ok((await page.evaluate(async () => (await fetch('manifest.json')).text())).includes(now[0]));
  const kept = () => page.evaluate(() => caches.keys());
  await eventually('the old build to go', async () => (await kept()).length === 1);
  assert.ok((await kept())[0].endsWith(now[0]));
});

test('the first move does not wait for the engine, which is fetched until it comes', SITE_ONLY, async (t) => {
  const server = await serve(t);
  server.alter = (path, bytes) => (path.endsWith('engine.wasm.bin') ? null : bytes);
  const page = await visit(t, server.url);
  await play(page, 'b2');
  await sees(page, 'has not been downloaded yet');
  server.alter = (_path, bytes) => bytes;
  await page.locator('.piece .stone-O').waitFor();
  await page.getByText('has not been downloaded yet').waitFor({ state: 'hidden' });
});

test('two tabs share one game, and lose none of their own', SITE_ONLY, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await newGame(page, 'two players here');
  const tab = await openTab(page);
  await play(page, 'b2');
  await play(tab, 'a1');
  await shows(page, 'O../.X./... X');
  const start = async (each, first, second) => {
    const { room, token } = await ask(each, 'rooms', { moves: [first] });
    const { version } = await ask(each, `rooms/${room}`, undefined, token);
    await ask(each, `rooms/${room}/actions`, { version, action: 'move', move: second }, token);
  };
  await Promise.all(['a3', 'b3', 'c3'].flatMap((second) => [start(page, 'b1', second), start(tab, 'c1', second)]));
  await Promise.all([page.close(), tab.reload()]);
  assert.deepEqual(await savedMoves(tab), ['b1 a3', 'b1 b3', 'b1 c3', 'b2 a1', 'c1 a3', 'c1 b3', 'c1 c3']);
});

test('where storage is refused or full, the site says so and plays on', SITE_ONLY, async (t) => {
  const server = await serve(t);
  inject(server, 'storage-worker.js', `indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }`);
  const refused = await visit(t, server.url, PHONE);
  await sees(refused, 'does not let oxo save');
  await cell(refused, 'b2').click();
  await refused.locator('.piece .stone-O').waitFor();
  await audit(refused);

  server.alter = (_path, bytes) => bytes;
  const page = await visit(t, server.url);
  await newGame(page, 'two players here');
  await play(page, 'b2');
  const [storage] = page.workers();
  await storage.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await play(page, 'a1 c1');
  await sees(page, 'There is no room to save');
  await storage.evaluate(() => self.makeRoom());
  await play(page, 'a3');
  await page.getByText('There is no room to save').waitFor({ state: 'hidden' });
  await page.reload();
  await shows(page, 'O.X/.X./O.. X');

  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('oxo', 2).onsuccess = resolve)));
  await play(page, 'a2');
  await sees(page, 'a newer oxo has taken over');
});

test('a table is fetched only when the player agrees, then checked and kept', SITE_ONLY, async (t) => {
  const server = await serve(t);
  // Which tables there are is part of the worker, so no failed request can hide one.
  server.alter = (path, bytes) => (path.endsWith('.json') ? null : bytes);
  const page = await visit(t, `${server.url}#/analysis?rules=teeko`);
  await sees(page, /Download this game's solution \([\d.]+ MB\)/);
  const fetches = () => server.asked.filter((path) => path.includes('tables/')).length;
  assert.equal(fetches(), 0);
  server.alter = (path, bytes) => (path.includes('tables/') ? bytes.fill(0, 5000, 5010) : bytes);
  await press(page, 'Download');
  await sees(page, 'The download was damaged');
  server.alter = (_path, bytes) => bytes;
  await press(page, 'Download');
  await page.locator('.table-card').waitFor({ state: 'hidden' });
  await page.reload();
  const { exact, value } = await ask(page, 'analysis', { rules: 'teeko' });
  assert.deepEqual([exact, value, fetches()], [true, 'draw', 2]);
});

test('a table that the browser solves is saved, and read after a reload', SITE_ONLY, async (t) => {
  const rules = '--size 5 --line 4 --stones 4';
  const page = await visit(t, `${(await serve(t)).url}#/analysis?${new URLSearchParams({ rules })}`);
  await press(page, 'Solve this game');
  await page.locator('.table-card').waitFor({ state: 'hidden' });
  await page.reload();
  assert.equal((await ask(page, 'table', { rules })).state, 'ready');
  assert.equal((await ask(page, 'analysis', { rules })).exact, true);
});

test('a solve that the device has no memory for is refused, and play goes on by search', SITE_ONLY, async (t) => {
  const server = await serve(t, '--size 5 --line 5');
  inject(server, '-worker.js', `Object.defineProperty(navigator, 'deviceMemory', { value: 1 })`);
  const page = await visit(t, server.url);
  await sees(page, 'too big to solve here');
  assert.match((await ask(page, 'table/build', { rules: '--size 5 --line 5' })).error, /memory/);

  // Here the device promises memory, and the engine then gets none.
  // A table's first report of progress throws, as a failed allocation would.
  const failing = `const send = postMessage;
    self.postMessage = (message) => { if ('done' in message) throw new RangeError('out of memory'); send(message); }`;
  inject(server, 'engine-worker.js', failing);
  const other = await visit(t, `${server.url}#/analysis?rules=--size+5+--line+4+--stones+5`);
  await press(other, 'Solve this game');
  await sees(other, 'too little memory');
  await other.locator('.values button').first().waitFor();
  assert.equal((await ask(other, 'analysis', { rules: '--size 4 --movement king' })).exact, false);
});
