// A real nginx on loopback, with the recipe of the manual and a certificate made for the test.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

/** @import {TestContext} from 'node:test' */

const MANUAL = new URL('../../docs/devices.md', import.meta.url);

/** Holds a port from the start and passes its bytes to nginx, since a port that is let go may be taken by another test.
 * `forwardTo` starts nginx in front of an address such as `127.0.0.1:3333`.
 * @param {TestContext} t */
export async function proxy(t) {
  const folder = await mkdtemp(join(tmpdir(), 'oxo-nginx-'));
  const socket = join(folder, 'socket');
  const relay = createServer((client) => pipeline(client, connect(socket), client, () => {}));
  t.after(async () => {
    relay.close();
    await rm(folder, { recursive: true });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return { port: relay.address().port, forwardTo: (upstream) => startNginx(t, folder, socket, upstream) };
}

/** @param {TestContext} t @param {string} folder @param {string} socket @param {string} upstream */
async function startNginx(t, folder, socket, upstream) {
  const certificate = '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', ['req', ...certificate.split(' ')], { cwd: folder, stdio: 'ignore' });
  const [, recipe] = (await readFile(MANUAL, 'utf8')).match(/```nginx\n([^`]*)```/);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const settings = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${scratch.join(' ')}
      server { listen unix:${socket} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${recipe.replace('127.0.0.1:3333', upstream)} } }`;
  await writeFile(join(folder, 'nginx.conf'), settings);
  const nginx = spawn(process.env.OXO_NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  t.after(async () => {
    if (nginx.kill('SIGKILL')) await once(nginx, 'exit');
  });
  while (nginx.exitCode === null) {
    const probe = connect(socket);
    if (await once(probe, 'connect').catch(() => false)) return void probe.destroy();
    await setTimeout(50);
  }
  throw new Error('nginx did not start');
}
