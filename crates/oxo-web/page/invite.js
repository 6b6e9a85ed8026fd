// Inviting a friend, and arriving by an invitation.

import { api } from './api.js';
import { button, field, fill, h, svg } from './dom.js';
import { PLAYERS, of } from './drawing.js';
import { go } from './navigation.js';
import { openDialog, report } from './notices.js';
import { enter } from './passes.js';
import { recall, remember, t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Pass, Room} from './types.js' */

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
async function showInvitation({ room, token }) {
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

/** A game of two people on this device is shared as it stands; otherwise a new one starts under the same rules.
 * @param {LiveRoom} live */
export async function invite(live) {
  const { shared, owner, rules } = live.state;
  if (live.can('invite')) await live.act('invite');
  else if (!shared || !owner) {
    const body = { rules: rules.flags, x: { name: recall('name') || undefined }, o: {}, invite: true };
    /** @type {Pass} */
    const pass = await api('rooms', { body });
    await go(enter(pass));
    return showInvitation(pass);
  }
  await showInvitation(live.pass);
}

/** @param {Room} before @param {Room} room */
export function narrateArrival(before, room) {
  if (!PLAYERS.some((player) => of(before.players, player).vacant && !of(room.players, player).vacant)) return;
  document.querySelector('.invitation')?.closest('dialog')?.close();
  if (room.owner) report(t('friend-joined'));
}

/** Takes the free seat, or a place among those who watch. A browser that has a seat already keeps it.
 * @param {string} room @param {string} invitation */
export async function accept(room, invitation) {
  if (recall(`seat.${room}`) && recall(`seat.${room}`) !== invitation) return;
  /** @type {Pass} */
  const { token } = await api(`rooms/${room}/join`, { token: invitation, body: { name: recall('name') || undefined } });
  remember(`seat.${room}`, token);
}
