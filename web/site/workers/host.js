// The functions that the WebAssembly modules import, as `oxo-host`.

/** A browser does not say how much memory is free, and silently ends a page that takes too much. */
const SHARE_OF_DEVICE = 1 / 4;
/** Only Chromium tells the device's size. This is a modest phone's. */
const GIGABYTES_IF_UNKNOWN = 2;
const MOST_BYTES = 2 ** 31;
const PROGRESS_MS = 100;

const { deviceMemory = GIGABYTES_IF_UNKNOWN } = /** @type {{deviceMemory?: number}} */ (navigator);
let limit = Math.min(deviceMemory * 2 ** 30 * SHARE_OF_DEVICE, MOST_BYTES);
let shownAt = -Infinity;

/** The bytes that this worker's tables may take. */
export const memoryLimit = () => limit;

/** Leaves this worker's engine no memory for tables, so that it searches. */
export function forbidTables() {
  limit = 0;
}

/** Tells the storage worker how far a table is. @param {number | undefined} done Absent once there is nothing to show. */
export function showProgress(done) {
  if (done !== undefined && performance.now() - shownAt < PROGRESS_MS) return;
  shownAt = performance.now();
  postMessage({ done: done ?? null });
}
