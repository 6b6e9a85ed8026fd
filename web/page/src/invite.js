// Inviting a friend, and arriving by an invitation.

import { api } from './api.js';
import { button, h } from './dom.js';
import { PLAYERS, of, other } from './drawing.js';
import { linkPanel } from './link.js';
import { go, untilLeft } from './navigation.js';
import { announce, confirmFirst, openDialog, report } from './notices.js';
import { enter, findPass, ownSide, seatKey } from './passes.js';
import { load } from './requests.js';
import { recall, remember, session, t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Pass, Room} from './types.js' */

/** @param {Room} room */
const freeSide = ({ players }) => PLAYERS.find((player) => of(players, player).vacant);

/** @param {Pass} pass @param {(() => Promise<unknown>) | null} free Frees the other seat, if that is taken. */
async function showInvitation(pass, free) {
  const link = await api(`rooms/${pass.room}/invitation`, { token: pass.token, signal: untilLeft() });
  const ask = () => {
    dialog.close();
    confirmFirst(t('free-question'), t('free'), () => free?.().then(() => showInvitation(pass, null)));
  };
  const taken = free && h('div', { class: 'banner choices' }, h('p', {}, t('invite-taken')), button(t('free'), ask));
  const dialog = openDialog(
    t('invite'),
    taken,
    linkPanel(link, t(free ? 'invite-watch' : 'invite-how'), t('invite-loopback')),
  );
}

/** A game of two people on this device is shared as it stands; otherwise a new one starts under the same rules.
 * @param {LiveRoom} live */
export async function invite(live) {
  const { shared, owner, rules } = live.state;
  if (live.can('invite')) await live.act('invite', { side: ownSide(live.state) });
  else if (!shared || !owner) {
    const body = { rules: rules.flags, x: { name: recall('name') || undefined }, o: {}, invite: true };
    /** @type {Pass} */
    const pass = await api('rooms', { body });
    await go(enter(pass));
    return showInvitation(pass, null);
  }
  await showInvitation(live.pass, live.can('free') ? () => live.act('free') : null);
}

/** Opening the link takes no seat, since it may be opened only to check it. This button does. @param {LiveRoom} live */
export function seatBanner(live) {
  const { players, you, room, deleted } = live.state;
  const side = freeSide(live.state);
  if (!side || you.length > 0 || deleted) return null;
  // Made now, so that every tab has the same one by the time that it is used.
  seatKey(room);
  const join = async () => {
    const body = { name: recall('name') || undefined, key: seatKey(room) };
    /** @type {Pass} */
    const { token } = await load(`rooms/${room}/join`, { token: live.pass.token, body, signal: live.signal });
    if (token !== body.key) return report(t('seat-lost'));
    remember(`seat.${room}`, token);
    go(location.hash);
  };
  const text = t('seat-offered', { name: of(players, other(side)).name, player: side });
  return h('div', { class: 'banner choices offer' }, h('p', {}, text), button(t('join'), join, { style: 'primary' }));
}

/** Lets another of the host's devices play the host's side of a game with a friend. @param {LiveRoom} live */
export function hostSeatBanner(live) {
  const { players, you, room, deleted, owner_side: side } = live.state;
  if (!session.host || !side || you.length > 0 || deleted) return null;
  const take = async () => {
    /** @type {Pass} */
    const { token } = await live.ask('seat', { method: 'POST' });
    remember(`seat.${room}`, token);
    go(location.hash);
  };
  return h('div', { class: 'banner choices' }, button(t('play-as', { name: of(players, side).name }), take));
}

/** Another tab of this browser has told the friend that the host has left, but this one is still here.
 * @param {LiveRoom} live */
export function denyLeaving(live) {
  const { owner, owner_side: side, players } = live.state;
  // Should it fail, the next action or connection says the same.
  if (owner && side && of(players, side).left && !document.hidden) live.ask('stay', { method: 'POST' }).catch(() => {});
}

/** What to say for as long as the other player cannot be expected back. @param {Room} room */
export function absence({ deleted, players, you }) {
  if (deleted) return t('room-deleted');
  const gone = PLAYERS.find((player) => of(players, player).left && !you.includes(player));
  return gone ? t('host-left', { name: of(players, gone).name }) : null;
}

/** @param {Room} before @param {LiveRoom} live */
export async function noticeSeats(before, { state: room, signal }) {
  if (absence(room) && absence(room) !== absence(before)) announce(absence(room));
  if (!freeSide(before) || freeSide(room)) return;
  if (room.owner) {
    document.querySelector('.invitation')?.closest('dialog')?.close();
  } else if (room.you.length === 0) {
    // It may be this browser that has joined: in another tab, or by a request whose answer was lost.
    const found = await findPass(room.room, null, signal);
    if (found.state.you.length > 0) go(location.hash);
  }
}
