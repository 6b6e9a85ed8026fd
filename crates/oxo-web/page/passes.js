// The rooms that this browser may enter, and the one that "Play" leads to.

import { Refusal, api } from './api.js';
import { address } from './navigation.js';
import { load } from './requests.js';
import { recall, remember, rulesInHand } from './session.js';

/** @import {Hello, Pass, Room, Start} from './types.js' */

/** @param {string | null} room @returns {Pass | null} */
export function passTo(room) {
  const token = recall(`seat.${room}`);
  return room && token ? { room, token } : null;
}

/** Keeps a pass, unless this browser already holds one to that room, and gives the room's address.
 * @param {Pass} pass */
export function enter({ room, token }) {
  if (!passTo(room)) remember(`seat.${room}`, token);
  return address('play', { room });
}

/** Opens a room against the opponent chosen last.
 * @param {Start} start @param {string} side @returns {Promise<Pass>} */
export function openRoom(start, side, opponent = recall('opponent') ?? 'medium', send = api) {
  const me = { name: recall('name') || undefined };
  const other = opponent === 'human' ? { name: recall('other-name') || undefined } : { level: opponent };
  return send('rooms', { body: { ...start, ...(side === 'X' ? { x: me, o: other } : { x: other, o: me }) } });
}

/** @param {Pass} pass @param {AbortSignal} signal @returns {Promise<Room>} */
export const loadRoom = ({ room, token }, signal) => load(`rooms/${room}`, { token, signal });

/** The room, if it is still there and this browser has a seat in it. @param {Pass | null} pass @param {AbortSignal} signal */
async function seatedIn(pass, signal) {
  if (!pass) return null;
  try {
    const room = await loadRoom(pass, signal);
    return room.you.length > 0 ? room : null;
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
  const own = await seatedIn(passTo(recall('room')), signal);
  if (own && !arriving) return own.room;
  /** @type {Hello} */
  const { latest } = await load('hello', { signal });
  const friendIsThere =
    own && Object.values(own.players).every(({ present }, index) => present || own.you[0] === 'XO'[index]);
  if (latest && own?.shared && (!own.board.outcome || friendIsThere)) return own.room;
  if (latest) enter(latest);
  const room = await seatedIn(passTo(latest?.room ?? null), signal);
  if (room && !(arriving && room.board.outcome)) return room.room;
  const pass = await openRoom({ rules: room?.rules.flags ?? rulesInHand() }, recall('side') ?? 'X', undefined, load);
  enter(pass);
  return pass.room;
}
