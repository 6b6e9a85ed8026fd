// The rooms that this browser may enter, and the one that "Play" leads to.

import { Refusal, STANDALONE, api } from './api.js';
import { PLAYERS, of, other } from './drawing.js';
import { address } from './navigation.js';
import { load } from './requests.js';
import { currentRules, lastOpponent, recall, remember, session, t } from './session.js';

/** @import {Hello, Pass, Room, Start} from './types.js' */

/** This browser may not enter the room that it asks for. */
export const noPass = () => new Refusal(404, 'no-pass', STANDALONE ? t('other-browser') : t('no-access-friend'));

/** Keeps a pass, unless this browser already holds one to that room, and gives the room's address.
 * @param {Pass} pass */
export function enter({ room, token }) {
  if (!recall(`seat.${room}`)) remember(`seat.${room}`, token);
  return address('play', { room });
}

/** Makes `room` the one that "Play" leads to. A friend in the last one is told. @param {string} room */
export function setCurrentRoom(room) {
  const last = recall('room');
  const token = recall(`seat.${last}`);
  remember('room', room);
  // It is refused if that room has gone or was another's, and then there is nobody to tell.
  if (token && last !== room && session.host && !STANDALONE)
    api(`rooms/${last}/leave`, { method: 'POST', token }).catch(() => {});
}

/** @param {Start} start @param {string} side
 * @param {{opponent?: string, send?: typeof api}} options `opponent` is a level, `human` or `link`. */
export async function openRoom(start, side, { opponent = lastOpponent(), send = api } = {}) {
  const me = { name: recall('name') || undefined };
  const byLink = opponent === 'link';
  const person = { name: (!byLink && recall('other-name')) || undefined };
  const rival = byLink || opponent === 'human' ? person : { level: opponent };
  /** @type {Pass} */
  const pass = await send('rooms', {
    body: {
      ...start,
      ...(side === 'X' ? { x: me, o: rival } : { x: rival, o: me }),
      link_side: byLink ? side : undefined,
    },
  });
  if (opponent === 'human' && side === 'O') remember(`side.${pass.room}`, side);
  return pass;
}

/** Which of two people at this device opened the room, whatever rematches have exchanged since. @param {Room} room */
export const ownSide = ({ room, opener }) => (recall(`side.${room}`) === 'O' ? other(opener) : opener);

/** The token that this browser asks for when it takes a seat, which makes asking safe to repeat. @param {string} room */
export function seatKey(room) {
  const digits = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0'));
  const key = recall(`key.${room}`) ?? digits.join('');
  remember(`key.${room}`, key);
  return key;
}

/** The best way into a room that this browser has: a seat if any of its tokens holds one, else a place to watch.
 * @param {string} room @param {string | null} invitation @param {AbortSignal} signal */
export async function findPass(room, invitation, signal) {
  /** @type {{pass: Pass, state: Room} | undefined} */
  let best;
  let refusal = noPass();
  for (const token of new Set([recall(`seat.${room}`), recall(`key.${room}`), invitation])) {
    if (!token || best?.state.you.length) continue;
    try {
      /** @type {Room} */
      const state = await load(`rooms/${room}`, { token, signal });
      if (!best || state.you.length > 0) best = { pass: { room, token }, state };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  if (!best) throw refusal;
  remember(`seat.${room}`, best.pass.token);
  return best;
}

/** The room, if it is still there and this browser has a seat in it.
 * @param {string | null | undefined} room @param {AbortSignal} signal */
async function seatedIn(room, signal) {
  try {
    const found = room ? await findPass(room, null, signal) : null;
    return found?.state.you.length ? found.state : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The room that the host's "Play" leads to: the last that this browser played in, whatever others have opened since.
 * On arriving with no address, the server's latest game comes first, and a finished one gives way to a new board.
 * A game with a friend is kept in any case while it goes on or the friend is there.
 * @param {AbortSignal} signal */
export async function findRoom(signal) {
  const arriving = location.hash === '';
  const own = await seatedIn(recall('room'), signal);
  if (own && !arriving) return own.room;
  /** @type {Hello} */
  const { latest } = await load('hello', { signal });
  const friendIsThere = own && PLAYERS.some((player) => !own.you.includes(player) && of(own.players, player).present);
  if (latest && own?.shared && (!own.board.outcome || friendIsThere)) return own.room;
  if (latest) enter(latest);
  const room = await seatedIn(latest?.room, signal);
  if (room && !(arriving && room.board.outcome)) return room.room;
  const pass = await openRoom({ rules: room?.rules.flags ?? currentRules() }, recall('side') ?? 'X', {
    send: (path, call) => load(path, { ...call, signal }),
  });
  enter(pass);
  return pass.room;
}
