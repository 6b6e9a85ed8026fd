// Running one of oxo's WebAssembly modules. A command and its answer are each a line of JSON, which bytes may follow.
// crates/oxo-wasm has the commands.

/** A browser does not say how much memory is free, and ends a page that takes too much without a word. */
const SHARE_OF_DEVICE = 1 / 4;
/** Only Chromium tells the device's size. This is a modest phone's. */
const GIGABYTES_IF_UNKNOWN = 2;
const MOST_BYTES = 2 ** 31;
/** A phone beside one core of a desktop, so that no device builds a table for long unasked. */
const SPEED = 0.1;
const NEWLINE = 10;

/** @param {Uint8Array[]} parts */
function join(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @typedef {<T>(command: object, bytes?: Uint8Array) => T & {bytes: Uint8Array<ArrayBuffer>}} Run */

/** After `run` throws, the instance is of no more use.
 * @param {WebAssembly.Module} module
 * @param {{frugal?: boolean, onProgress?: (done: number | null) => void}} options A frugal engine searches.
 * @returns {Promise<Run>} */
export async function instantiate(module, { frugal = false, onProgress = () => {} } = {}) {
  /** @type {Uint8Array[]} */
  let input = [];
  /** @type {Uint8Array[]} */
  let output = [];
  /** @param {number} at @param {number} length */
  const view = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length >>> 0);
  const { deviceMemory = GIGABYTES_IF_UNKNOWN } = /** @type {{deviceMemory?: number}} */ (navigator);
  const host = {
    /** @param {number} at @param {number} length */
    read(at, length) {
      if (input[0]?.length === 0) input.shift();
      if (!input[0]) return 0;
      const part = input[0].subarray(0, length >>> 0);
      view(at, length).set(part);
      input[0] = input[0].subarray(part.length);
      return part.length;
    },
    /** @param {number} at @param {number} length */
    write: (at, length) => void output.push(view(at, length).slice()),
    /** @param {number} at @param {number} length */
    panicked: (at, length) => console.error(new TextDecoder().decode(view(at, length))),
    /** @param {number} done Negative once there is nothing to show. */
    progress: (done) => onProgress(done < 0 ? null : done),
    speed: () => SPEED,
    uptime: () => performance.now(),
    unix_time: () => Date.now(),
    random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    memory_limit: () => (frugal ? 0 : Math.min(deviceMemory * 2 ** 30 * SHARE_OF_DEVICE, MOST_BYTES)),
  };
  const { exports } = await WebAssembly.instantiate(module, { host });
  const { memory, run } = /** @type {{memory: WebAssembly.Memory, run: () => void}} */ (exports);
  return (command, bytes = new Uint8Array()) => {
    input = [new TextEncoder().encode(`${JSON.stringify(command)}\n`), bytes];
    run();
    const whole = join(output);
    [input, output] = [[], []];
    const end = whole.indexOf(NEWLINE);
    return { ...JSON.parse(new TextDecoder().decode(whole.subarray(0, end))), bytes: whole.subarray(end + 1) };
  };
}
