// Inviting a friend, and arriving by an invitation.

import { api } from './api.js';
import { button, field, fill, h, svg } from './dom.js';
import { openDialog } from './notices.js';
import { recall, remember, t } from './session.js';

/** @import {Pass} from './types.js' */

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

/** @param {Pass} pass */
export async function showInvitation({ room, token }) {
  /** @type {{link: string, qr: string[], reachable: boolean}} */
  const { link, qr, reachable } = await api(`rooms/${room}/invitation`, { token });
  /** @type {HTMLInputElement} */
  const input = h('input', { readonly: true, value: link, onfocus: () => input.select() });
  const copied = h('p', { class: 'copied', role: 'status' });
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => fill(copied, t('copied')),
      () => input.focus(),
    );
  const advice = reachable
    ? h('p', {}, t('invite-how'))
    : h('div', { class: 'note' }, h('p', {}, t('invite-loopback')), h('code', {}, 'oxo web --host 0.0.0.0'));
  const row = h('div', { class: 'link' }, field(t('invite-link'), input), button(t('copy'), copy, { icon: 'copy' }));
  openDialog(t('invite'), h('div', { class: 'invitation' }, qrCode(qr), h('div', {}, advice, row, copied)));
}

/** Takes the free seat, or a place among those who watch. A browser that has a seat already keeps it.
 * @param {string} room @param {string} invitation */
export async function accept(room, invitation) {
  if (recall(`seat.${room}`) && recall(`seat.${room}`) !== invitation) return;
  /** @type {Pass} */
  const { token } = await api(`rooms/${room}/join`, { token: invitation, body: { name: recall('name') || undefined } });
  remember(`seat.${room}`, token);
}
