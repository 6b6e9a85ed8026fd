// A real nginx on loopback, with the recipe of the manual and a certificate made for the test.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const MANUAL = new URL('../../../docs/devices.md', import.meta.url);

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** @param {import('node:test').TestContext} t @param {number} port @param {string} upstream As in `127.0.0.1:3333`. */
export async function proxy(t, port, upstream) {
  const folder = await mkdtemp(join(tmpdir(), 'oxo-nginx-'));
  const certificate = '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', ['req', ...certificate.split(' ')], { cwd: folder, stdio: 'ignore' });
  const [, recipe] = (await readFile(MANUAL, 'utf8')).match(/```nginx\n([^`]*)```/);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const settings = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${scratch.join(' ')}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${recipe.replace('127.0.0.1:3333', upstream)} } }`;
  await writeFile(join(folder, 'nginx.conf'), settings);
  const nginx = spawn(process.env.OXO_NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  t.after(async () => {
    if (nginx.kill('SIGKILL')) await once(nginx, 'exit');
    await rm(folder, { recursive: true });
  });
  while (nginx.exitCode === null) {
    const socket = connect(port, '127.0.0.1');
    if (await once(socket, 'connect').catch(() => false)) return void socket.destroy();
    await setTimeout(50);
  }
  throw new Error('nginx did not start');
}
