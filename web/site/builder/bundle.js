// Bundling the site's scripts and styles with esbuild.

import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

/** @import {Plugin} from 'esbuild' */

export const WEB = fileURLToPath(new URL('../..', import.meta.url));

const OPTIONS = {
  absWorkingDir: WEB,
  bundle: true,
  minify: true,
  write: false,
  outdir: '.',
  entryNames: '[name]',
  logLevel: 'warning',
  // The oldest browsers that docs/browser.md promises.
  target: ['chrome108', 'firefox121', 'safari16.4'],
};

/** Gives the page the storage worker in place of a server. @type {Plugin} */
const withoutServer = {
  name: 'without-server',
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/api\.js$/ }, () => ({ path: join(WEB, 'site/client/api.js') })),
};

/** The page and the two workers. @param {string} bindings The folder of wasm-bindgen's output.
 * @param {object} catalogue The shipped tables. */
export async function bundlePage(bindings, catalogue) {
  const { outputFiles } = await build({
    ...OPTIONS,
    format: 'esm',
    entryPoints: [
      'page/src/main.js',
      'page/src/style.css',
      'site/workers/storage-worker.js',
      'site/workers/engine-worker.js',
    ],
    alias: {
      'oxo-storage': join(bindings, 'storage.js'),
      'oxo-engine': join(bindings, 'engine.js'),
      'oxo-host': './site/workers/host.js',
    },
    define: { 'self.shippedTables': JSON.stringify(catalogue) },
    plugins: [withoutServer],
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

/** @param {{name: string, files: string[], page: string}} contents What it is to keep for offline use. */
export async function bundleServiceWorker(contents) {
  const define = { 'self.build': JSON.stringify(contents) };
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: ['site/workers/service-worker.js'], define });
  return outputFiles[0].text;
}
