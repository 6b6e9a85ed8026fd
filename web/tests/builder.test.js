// Putting a build of the site in a folder.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { ENTRY_FILES, checkFolder, nameAfter, writeBuild } from '../site/builder/folder.js';
import { SITE_ONLY, test } from './harness.js';
import { temporaryFolder } from './servers.js';

test('a build replaces the last and nothing else', SITE_ONLY, async (t) => {
  const folder = await temporaryFolder(t);
  await mkdir(join(folder, 'build-notes'));
  const names = [];
  for (const script of ['old', 'new']) {
    const files = new Map([['main.js', script]]);
    const name = nameAfter(files);
    names.push(name);
    await checkFolder(folder);
    await writeBuild(folder, name, files, new Map(ENTRY_FILES.map((path) => [path, `<html data-build="${name}">`])));
  }
  assert.notEqual(names[0], names[1]);
  assert.deepEqual((await readdir(folder)).sort(), [names[1], 'build-notes', ...ENTRY_FILES].sort());

  await writeFile(join(folder, 'index.html'), '<p>Mine</p>');
  await assert.rejects(checkFolder(folder), /is not oxo's/);
});

test('every file that the page and the manifest link to is in the build', SITE_ONLY, async () => {
  const site = process.env.OXO_SITE;
  const texts = await Promise.all(['index.html', 'manifest.json'].map((name) => readFile(join(site, name), 'utf8')));
  const linked = texts.flatMap((text) => text.split('"')).filter((word) => word.startsWith('./'));
  assert.ok(linked.length >= 9);
  assert.deepEqual(
    linked.filter((path) => !existsSync(join(site, path))),
    [],
  );
});
