// Firefox and WebKit as the system has them. Playwright drives only builds of its own, so these speak WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { eventually } from '../harness.js';

const clickAt = ([x, y]) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [{ type: 'pointerMove', x, y }, ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))],
  },
];

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a program with a home of its own, and ends it and its children with the test. */
async function start(t, program, argumentsIn) {
  const home = await mkdtemp(join(tmpdir(), 'oxo-browser-'));
  const env = { ...process.env, HOME: home, LANGUAGE: 'en', LC_ALL: 'C.UTF-8' };
  const child = spawn(program, argumentsIn(home), { env, stdio: 'ignore', detached: true });
  await once(child, 'spawn');
  t.after(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await rm(home, { recursive: true, maxRetries: 5 });
  });
}

/** Over WebDriver BiDi, which Firefox speaks by itself. */
export async function firefox(t) {
  const port = await freePort();
  await start(t, process.env.FIREFOX, (home) => ['--headless', '--profile', home, `--remote-debugging-port=${port}`]);
  const socket = await eventually('Firefox', async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    return new Promise((resolve, reject) => Object.assign(socket, { onopen: () => resolve(socket), onerror: reject }));
  });
  let id = 0;
  const send = (method, params) =>
    new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => {
        const { result, message } = JSON.parse(data);
        return result ? resolve(result) : reject(new Error(message));
      };
      socket.send(JSON.stringify({ id: (id += 1), method, params }));
    });
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    go: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    click: (point) => send('input.performActions', { context, actions: clickAt(point) }),
    async evaluate(source) {
      const expression = `JSON.stringify((${source}) ?? null)`;
      const answer = await send('script.evaluate', { expression, target: { context }, awaitPromise: false });
      return JSON.parse(answer.result.value);
    },
  };
}

/** Over classic WebDriver. It needs a display. */
export async function webkit(t) {
  const port = await freePort();
  await start(t, process.env.WEBKIT_DRIVER, () => [`--port=${port}`]);
  const post = async (path, body) => {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually('WebKit', () => post('', { capabilities: {} }));
  return {
    go: (url) => post(`/${sessionId}/url`, { url }),
    click: (point) => post(`/${sessionId}/actions`, { actions: clickAt(point) }),
    evaluate: (source) => post(`/${sessionId}/execute/sync`, { script: `return ${source}`, args: [] }),
  };
}
