// A link to hand to someone: its text, its QR code, and the ways to send it.

import { button, field, fill, h, svg } from './dom.js';
import { t } from './session.js';

/** @import {Child} from './dom.js' */
/** @typedef {{link: string, qr: string[], reachable: boolean}} Link */

/** Scanners need this many light modules round the code. */
const QUIET_ZONE = 4;

/** @param {string[]} rows Of `1` for dark and `0` for light. */
function qrCode(rows) {
  const modules = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    'svg',
    { class: 'qr', viewBox, role: 'img', 'aria-label': t('invite-code') },
    svg('path', { d: modules.join('') }),
  );
}

/** The link with a button that copies it, and a line that says so. @param {string} link */
export function linkField(link) {
  /** @type {HTMLInputElement} */
  const input = h('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copied = h('p', { class: 'copied', role: 'status' });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      fill(copied, t('copied'));
    } catch {
      // Over plain HTTP another device has no clipboard, so the link is selected for copying by hand.
      input.focus();
    }
  };
  return [
    h('div', { class: 'link' }, field(t('invite-link'), input), button(t('copy'), copy, { icon: 'copy' })),
    copied,
  ];
}

/** @param {Link} link @param {string} how @param {string} loopback What to say if no other device can use it.
 * @param {Child[]} more */
export function linkPanel({ link, qr, reachable }, how, loopback, ...more) {
  const advice = reachable
    ? h('p', {}, how)
    : h('div', { class: 'note' }, h('p', {}, loopback), h('code', {}, 'oxo web --host 0.0.0.0'));
  return h('div', { class: 'invitation' }, qrCode(qr), h('div', {}, advice, ...linkField(link), ...more));
}
