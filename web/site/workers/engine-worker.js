// The worker that runs the engine. It handles one message at a time, and is ended to cancel one.

import init, { Engine } from 'oxo-engine';

import { forbidTables } from './host.js';

/**
 * A `module` starts an engine with no tables. `save` names a table to send back with the task's result.
 * @typedef {{module: WebAssembly.Module, searchOnly: boolean, repeatable?: boolean}
 *   | {load: string, packed: ArrayBuffer} | {task: string, save?: string}} Command
 * @typedef {{failure?: 'memory' | 'damage', result?: string, packed?: ArrayBuffer}} Outcome
 */

/** @type {Engine} */
let engine;

/** @param {ReadableStream | null} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(bytes?.pipeThrough(stream)).arrayBuffer();

/** @param {string} rules @param {ArrayBuffer} packed @returns {Promise<Outcome>} */
async function loadTable(rules, packed) {
  const file = await through(new Response(packed).body, new DecompressionStream('gzip')).catch(() => null);
  if (!file) return { failure: 'damage' };
  let unread = new Uint8Array(file);
  /** @param {Uint8Array} buffer */
  const read = (buffer) => {
    const part = unread.subarray(0, buffer.length);
    buffer.set(part);
    unread = unread.subarray(part.length);
    return part.length;
  };
  return { failure: engine.loadTable(rules, { read }) };
}

/** The table's file, gzipped, if the engine has built it. @param {string} rules */
async function packTable(rules) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  engine.writeTable(rules, { write: (bytes) => void parts.push(bytes.slice()) });
  if (parts.length === 0) return undefined;
  const file = new ReadableStream({
    start: (stream) => (parts.forEach((part) => stream.enqueue(part)), stream.close()),
  });
  return through(file, new CompressionStream('gzip'));
}

/** @param {Command} command @returns {Promise<Outcome>} */
async function perform(command) {
  if ('module' in command) {
    if (command.searchOnly) forbidTables();
    await init({ module_or_path: command.module });
    engine?.free();
    engine = new Engine(command.repeatable ?? false);
    return {};
  }
  if ('load' in command) return loadTable(command.load, command.packed);
  return { result: engine.run(command.task), packed: command.save ? await packTable(command.save) : undefined };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage({ outcome: await perform(data) });
  } catch (error) {
    console.error(error);
    postMessage({ crashed: true });
  }
};
