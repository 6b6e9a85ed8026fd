// Moving games between devices.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { BOTH, PHONE, audit, newGame, open, play, press, sees, serve, shows, test, visit } from './harness.js';
import { serveOxo } from './servers.js';

/** @param {import('playwright-core').Page} page */
async function exported(page) {
  await open(page, 'Games');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return readFile(await download.path(), 'utf8');
}

/** @param {import('playwright-core').Page} page @param {Buffer} buffer */
async function importFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
  await chooser.setFiles({ name: 'games.txt', mimeType: 'text/plain', buffer });
}

test('games go from a phone to oxo web and back, and a bad one is named', BOTH, async (t) => {
  const phone = await visit(t, (await serve(t)).url, PHONE);
  await newGame(phone, 'Achi', 'two players here');
  await play(phone, 'b2 a1');
  const file = await exported(phone);

  const computer = await visit(t, `${(await serveOxo(t)).url}#/games`);
  await importFile(computer, Buffer.from(file));
  await sees(computer, 'Games added: 1.', '#toast');
  await press(computer, 'Resume');
  await shows(computer, 'O../.X./... X');
  await play(computer, 'c1');

  const edited = `\ufeff${await exported(computer)}[game]\nrules: oxo\ndate: 2026-01-01\nmoves: a1 a1\n`;
  await importFile(phone, Buffer.from(edited.replaceAll('\n', '\r\n'), 'utf16le'));
  await sees(phone, /Line \d+: Move 2, a1/, 'dialog');
  await audit(phone);
  await press(phone, 'Close');
  assert.equal(await phone.locator('.saved').count(), 1, 'the game that has gone on replaces its copy');
  await open(phone, 'Play');
  await shows(phone, 'O.X/.X./... O');

  await open(phone, 'Games');
  await importFile(phone, await readFile(new URL('../site/static/icon-512.png', import.meta.url)));
  await sees(phone, 'This is neither', '#toast');
  assert.match(file, /^oxo games \d/);
});
