// Dragging a stone with a mouse or a finger.

/** A press that strays less than this is a click. */
const THRESHOLD_PX = 6;

/**
 * @typedef {object} Dragging
 * @property {() => void} lift
 * @property {(at: PointerEvent) => void} carry
 * @property {(at: PointerEvent | null) => unknown} drop Gets null if the browser took the gesture away.
 */

/** Follows the press `down` on `handle`. If it becomes a drag, the click that ends it is dropped.
 * @param {HTMLElement} handle @param {PointerEvent} down @param {Dragging} dragging */
export function drag(handle, down, { lift, carry, drop }) {
  const gesture = new AbortController();
  const { signal } = gesture;
  let lifted = false;
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!lifted && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < THRESHOLD_PX) return;
    if (!lifted) lift();
    lifted = true;
    carry(event);
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    gesture.abort();
    if (!lifted) return;
    // A finger's click comes late or never, so the guard lasts until the next press.
    const next = new AbortController();
    const guard = { capture: true, signal: next.signal };
    handle.addEventListener('click', (click) => click.detail > 0 && click.stopImmediatePropagation(), guard);
    handle.addEventListener('pointerdown', () => next.abort(), guard);
    drop(event.type === 'pointerup' ? event : null);
  };
  handle.setPointerCapture(down.pointerId);
  handle.addEventListener('pointermove', move, { signal });
  handle.addEventListener('pointerup', end, { signal });
  handle.addEventListener('pointercancel', end, { signal });
}
