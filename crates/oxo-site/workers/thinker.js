// The worker in which the engine thinks. It answers each message in turn, and is ended to cancel one.

import { instantiate } from './module.js';

/** @import {Run} from './module.js' */
/**
 * @typedef {{module: WebAssembly.Module, frugal: boolean} | {load: string, packed: ArrayBuffer}
 *   | {errand: string, keep: boolean}} Task
 * @typedef {{failure?: 'memory' | 'damage' | null, finding?: string, packed?: ArrayBuffer}} Outcome
 */

const PROGRESS_MS = 100;

/** @type {Run} */
let run;
let shownAt = -Infinity;

/** @param {number | null} done */
function onProgress(done) {
  if (done !== null && performance.now() - shownAt < PROGRESS_MS) return;
  shownAt = performance.now();
  postMessage({ done });
}

/** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer();

/** @param {Task} task @returns {Promise<Outcome>} */
async function perform(task) {
  if ('module' in task) {
    run = await instantiate(task.module, { frugal: task.frugal, onProgress });
    return {};
  }
  if ('load' in task) {
    const table = await through(task.packed, new DecompressionStream('gzip')).catch(() => null);
    return table ? run({ load: { rules: task.load } }, new Uint8Array(table)) : { failure: 'damage' };
  }
  /** @type {{finding: string, bytes: Uint8Array<ArrayBuffer>}} */
  const { finding, bytes } = run({ run: task });
  return { finding, packed: bytes.length > 0 ? await through(bytes, new CompressionStream('gzip')) : undefined };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage({ outcome: await perform(data) });
  } catch (error) {
    console.error(error);
    postMessage({ crashed: true });
  }
};
