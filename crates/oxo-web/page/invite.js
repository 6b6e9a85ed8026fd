// Inviting a friend, and arriving by an invitation.

import { api } from './api.js';
import { PLAYERS, of } from './drawing.js';
import { linkPanel } from './link.js';
import { go } from './navigation.js';
import { openDialog, report } from './notices.js';
import { enter } from './passes.js';
import { recall, remember, t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Pass, Room} from './types.js' */

/** @param {Pass} pass */
async function showInvitation({ room, token }) {
  const link = await api(`rooms/${room}/invitation`, { token });
  openDialog(t('invite'), linkPanel(link, t('invite-how'), t('invite-loopback')));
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
