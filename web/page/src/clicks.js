// The second half of a double click never acts on what the first half brought under the pointer.
// A control with `data-repeats`, such as a step through a game, takes every press.

const DOUBLE_MS = 400;
const NEAR_PX = 16;

/** @type {{control: unknown, time: number, x: number, y: number} | null} */
let previous = null;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Element} element */
const repeats = (element) => element.matches('[data-repeats], label, input, select, textarea');

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
  // A key or a screen reader makes a click with no count.
  if (detail === 0 || !(target instanceof Element)) return;
  const element = target.closest('label') ?? target.closest('button, a, svg') ?? target;
  const owner = element.closest('[data-key]');
  // A button that is drawn again is still the same one.
  const control = owner?.getAttribute('data-key') ?? element;
  const same = control === previous?.control;
  // Some touch screens do not count taps.
  const soon = previous && time - previous.time < DOUBLE_MS && Math.hypot(x - previous.x, y - previous.y) < NEAR_PX;
  if (same ? detail > 1 && !repeats(owner ?? element) : previous && (detail > 1 || soon)) drop(event);
  else previous = { control, time, x, y };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat && event.key === 'Enter' && event.target instanceof Element && !repeats(event.target)) drop(event);
}

export function guardClicks() {
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('keydown', onKey, { capture: true });
}
