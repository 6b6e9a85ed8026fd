// Naming a build, and putting it in a folder that may be being served and may hold other things.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Contents by path. @typedef {Map<string, string | Uint8Array>} Files */

const BUILD_NAME = /^build-[0-9a-f]{16}$/;
/** What lies beside a build's folder, in the order in which to write it. */
export const ENTRY_FILES = ['manifest.json', 'index.html', 'offline.js'];

/** A folder's name that changes whenever one of the files does. @param {Files} files */
export function nameAfter(files) {
  const hash = createHash('sha256');
  for (const [path, contents] of files) hash.update(`${path} ${contents.length}\n`).update(contents);
  return `build-${hash.digest('hex').slice(0, 16)}`;
}

/** Refuses a folder where a build would overwrite another site. @param {string} folder */
export async function checkFolder(folder) {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  const taken = ENTRY_FILES.map((name) => join(folder, name)).find(existsSync);
  if (taken && !page.includes('data-build=')) throw new Error(`${taken} is not oxo's: choose another folder`);
}

/** Nothing names the new build until it is whole, and the old one goes last.
 * @param {string} folder @param {string} name @param {Files} files @param {Files} entries */
export async function writeBuild(folder, name, files, entries) {
  for (const [path, contents] of files) await replace(join(folder, name, path), contents);
  for (const path of ENTRY_FILES) await replace(join(folder, path), entries.get(path));
  for (const old of await readdir(folder)) {
    const isOurs = BUILD_NAME.test(old) && existsSync(join(folder, old, 'main.js'));
    if (isOurs && old !== name) await rm(join(folder, old), { recursive: true });
  }
}

/** @param {string} path @param {string | Uint8Array} contents */
async function replace(path, contents) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.partial`, contents);
  await rename(`${path}.partial`, path);
}
