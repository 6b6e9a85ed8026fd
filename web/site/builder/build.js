// Puts the static site together from the page, the workers, the WebAssembly modules and solved tables.
// `scripts/build-site` runs it, with OXO_WASM for the folder of the modules and OXO_SITE_TOOL for `src/main.rs`.

import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { gzipSync } from 'node:zlib';

import { WEB, bundlePage, bundleServiceWorker } from './bundle.js';
import { checkFolder, nameAfter, writeBuild } from './folder.js';

/** @import {Files} from './folder.js' */

const MODULES = ['storage', 'engine'];
const COPIED = ['page/src/support.js', 'page/src/icon.svg', 'site/static/icon-192.png', 'site/static/icon-512.png'];
const TEMPLATES = ['site/static/index.html', 'site/static/manifest.json'];
const DEFAULT_TABLES = 'teeko,grand,grand-misere';

/** @param {string[]} args */
async function runTool(...args) {
  const { stdout } = await promisify(execFile)(process.env.OXO_SITE_TOOL, args).catch((error) => {
    throw new Error(error.stderr?.trim() || error.message);
  });
  return stdout.trim();
}

/** Packed here, since a host may not compress. It is then named `.bin`, since some hosts would unpack a `.gz`.
 * @param {string} path */
const packed = async (path) => gzipSync(await readFile(path));

/** @param {string[]} paths @returns {Promise<[string, Buffer][]>} */
const readSources = (paths) =>
  Promise.all(paths.map(async (path) => [basename(path), await readFile(join(WEB, path))]));

/** The tables, and a catalogue of them by their rules. @param {string[]} presets @param {string} scratch */
async function solveTables(presets, scratch) {
  /** @type {Files} */
  const files = new Map();
  const catalogue = {};
  for (const preset of presets) {
    console.error(`Solving ${preset}`);
    const [path, file] = [`tables/${files.size}.bin`, join(scratch, 'table')];
    const rules = await runTool('table', '--', preset, file);
    files.set(path, await packed(file));
    catalogue[rules] = { path, bytes: files.get(path).length };
  }
  return { tables: files, catalogue };
}

/** @param {string} folder @param {string[]} presets @param {string} scratch */
async function buildSite(folder, presets, scratch) {
  await checkFolder(folder);
  const { tables, catalogue } = await solveTables(presets, scratch);
  await Promise.all(MODULES.map((name) => runTool('bindings', join(process.env.OXO_WASM, `${name}.wasm`), scratch)));
  /** @type {Files} */
  const files = new Map([...(await bundlePage(scratch, catalogue)), ...(await readSources(COPIED)), ...tables]);
  for (const name of MODULES) files.set(`${name}.wasm.bin`, await packed(join(scratch, `${name}_bg.wasm`)));

  const templates = await readSources(TEMPLATES);
  const name = nameAfter(new Map([...files, ...templates]));
  const entries = new Map(templates.map(([path, template]) => [path, String(template).replaceAll('%BUILD%', name)]));
  const offline = [...files.keys()].filter((path) => !path.startsWith('tables/'));
  entries.set('offline.js', await bundleServiceWorker({ name, files: offline, page: entries.get('index.html') }));
  await writeBuild(folder, name, files, entries);
  console.log(`Wrote ${name} to ${folder}`);
}

const scratch = await mkdtemp(join(tmpdir(), 'oxo-site-'));
try {
  const options = { tables: { type: 'string', default: DEFAULT_TABLES } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('usage: scripts/build-site DIR [--tables PRESET,...|none]');
  await buildSite(positionals[0], values.tables === 'none' ? [] : values.tables.split(','), scratch);
} catch (error) {
  console.error(`build-site: ${error.message}`);
  process.exitCode = 1;
} finally {
  await rm(scratch, { recursive: true });
}
