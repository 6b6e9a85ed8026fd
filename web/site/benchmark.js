// The static site's size and speed. `scripts/bench-site` runs it, and docs/site.md explains the figures.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { launch } from '../tests/chromium.js';
import { serveFiles } from '../tests/servers.js';

const SLOWDOWN = 4;
const VISITS = 5;
/** Each is analysed this many times, by a new engine. A search counts nodes, so both sides do the same work. */
const WORK = [
  ['solving 4x4', { rules: '--size 4' }, 30],
  ['searching 9x9', { rules: '--size 9 --line 5 --movement none --stones 40', moves: ['e5', 'd4', 'e4', 'e6'] }, 3],
];

const browser = await launch();
const system = await browser.newBrowserCDPSession();
const server = await serveFiles({ after() {} }, process.env.OXO_SITE);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gives a function that tells the milliseconds of processor time that pages and their workers have used since. */
async function stopwatch() {
  const read = async () =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  return async () => 1000 * (await read()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
}

async function firstVisit(rate) {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const look = () =>
        document.querySelector('.cell.open') && requestAnimationFrame(() => resolve(performance.now()));
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  });
  const used = await stopwatch();
  await page.goto(server.url, { waitUntil: 'commit' });
  const times = { wall: await page.evaluate(() => window.playable), processor: await used() };
  await page.locator('[data-cell="b2"]').click();
  await page.locator('.piece .stone-O').waitFor();
  await page.close();
  return times;
}

const [plain, slowed] = [[], []];
for (let visit = 0; visit < VISITS; visit += 1) {
  plain.push(await firstVisit(1));
  slowed.push(await firstVisit(SLOWDOWN));
}
const files = [...new Set(server.asked)].map((path) => [path, readFileSync(join(server.root, path))]);
const kilobytes = (size) => Math.round(files.reduce((sum, file) => sum + size(...file), 0) / 1000);
const packed = (path, bytes) => (path.endsWith('.bin') ? bytes : gzipSync(bytes)).length;
const early = kilobytes((path, bytes) => (path.includes('engine') ? 0 : packed(path, bytes)));
console.log(`gzipped: ${early} kB for the first move, ${kilobytes(packed)} kB with the engine, for the reply`);
console.log(`from a host that compresses nothing: ${kilobytes((_, bytes) => bytes.length)} kB in all`);
const ms = (visits, clock) => `${Math.round(median(visits.map((times) => times[clock])))} ms`;
console.log(
  `playable board: ${ms(plain, 'wall')}, using ${ms(plain, 'processor')} of processor time, workers included`,
);
console.log(`playable board, slowed ${SLOWDOWN} times: ${ms(slowed, 'wall')}`);

const page = await browser.newPage({ serviceWorkers: 'block' });
await page.goto(`${server.url}#/games`);
await page.evaluate(async () => {
  const inBuild = (name) => new URL(name, document.querySelector('script[src]').src);
  const packed = (await fetch(inBuild('engine.wasm.bin'))).body.pipeThrough(new DecompressionStream('gzip'));
  const module = await WebAssembly.compile(await new Response(packed).arrayBuffer());
  const worker = new Worker(inBuild('engine-worker.js'), { type: 'module' });
  const ask = (command) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.outcome && resolve(data.outcome);
      worker.postMessage(command);
    });
  window.analyse = async ([task, times]) => {
    let result;
    while (times--) {
      await ask({ module, repeatable: true });
      ({ result } = await ask({ task }));
    }
    return result;
  };
});
for (const [name, game, times] of WORK) {
  const command = ['-c', '"$@"; times', 'bash', process.env.OXO_NATIVE, JSON.stringify(game), String(times)];
  const output = execFileSync('bash', command, { env: { ...process.env, RAYON_NUM_THREADS: '1', LC_ALL: 'C' } });
  const [task, nativeResult, , children] = String(output).split('\n');
  // The first runs are of code that the browser has not optimised yet.
  const cold = await stopwatch();
  await page.evaluate((work) => window.analyse(work), [task, 1]);
  const first = await cold();
  await page.evaluate((work) => window.analyse(work), [task, 2]);
  const used = await stopwatch();
  const result = await page.evaluate((work) => window.analyse(work), [task, times]);
  const wasm = (await used()) / times;
  assert.equal(result, nativeResult);
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  const native = (1000 * seconds) / times;
  const figures = [wasm, first, native].map(Math.round);
  console.log(
    `${name}: ${figures[0]} ms (at first ${figures[1]}), native ${figures[2]} ms: ${(wasm / native).toFixed(1)} times`,
  );
}
await browser.close();
await server.kill();
