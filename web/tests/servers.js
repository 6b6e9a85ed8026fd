// What serves the page in a test: `oxo web`, or a plain file server for the static site.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';

/** @import {TestContext} from 'node:test' */

/** The site must work from any folder of a host. */
const FOLDER = '/some/where/';
/** All that the site needs a host to know. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** By origin. @type {Map<string, string>} */
const secrets = new Map();

/** The secret that the `oxo web` at `origin` started with. @param {string} origin */
export const secretOf = (origin) => secrets.get(origin);

/** A folder that goes when the test ends. @param {TestContext} t */
export async function temporaryFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), 'oxo-web-'));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Starts `oxo web` with a home of its own, for the length of one test. `url` is its address, and `link` is the
 * one-time link that it printed.
 * @param {TestContext} t @param {string[]} flags @param {{opens?: boolean, env?: object}} options */
export async function serveOxo(t, flags = [], { opens = false, env = {} } = {}) {
  /** @type {import('node:child_process').ChildProcess} */
  let child;
  const server = {
    url: '',
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      const options = { env: { ...process.env, ...env, OXO_HOME: server.home }, stdio: ['ignore', 'pipe', 'inherit'] };
      child = spawn(process.env.OXO_BIN, ['web', ...(opens ? [] : ['--no-open']), '--port', port, ...flags], options);
      server.printed = '';
      for await (const line of createInterface({ input: child.stdout })) {
        server.printed += `${line}\n`;
        if (line.includes('Ctrl-C')) break;
      }
      [server.link] = server.printed.match(/http:\S+/) ?? assert.fail('oxo web ended without printing its address');
      [server.url] = server.link.split('#');
      server.secret = (await readFile(join(server.home, 'pairing'), 'utf8')).trim();
      secrets.set(new URL(server.url).origin, server.secret);
    },
    async kill() {
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  t.after(server.kill);
  server.home = await temporaryFolder(t);
  await server.start();
  return server;
}

/** Serves a folder as the simplest of hosts would. A test may change `root`, `alter` what a file holds, or
 * set its `cacheControl`.
 * @param {Pick<TestContext, 'after'>} t @param {string} root */
export async function serveFiles(t, root) {
  const http = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, server.url);
    const path = pathname.slice(FOLDER.length) || 'index.html';
    const found = pathname.startsWith(FOLDER) && (await readFile(join(server.root, path)).catch(() => null));
    const bytes = found && (await server.alter(path, found));
    server.asked.push(path);
    response.writeHead(bytes ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Cache-Control': server.cacheControl(path),
    });
    response.end(bytes || undefined);
  });
  const server = {
    url: '',
    root,
    asked: [],
    cacheControl: () => 'no-cache',
    alter: (_path, bytes) => bytes,
    async start() {
      await once(http.listen(server.url ? Number(new URL(server.url).port) : 0, '127.0.0.1'), 'listening');
      server.url = `http://127.0.0.1:${http.address().port}${FOLDER}`;
    },
    async kill() {
      http.close();
      http.closeAllConnections();
    },
  };
  t.after(server.kill);
  await server.start();
  return server;
}
