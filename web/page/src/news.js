// What happened in a room, told once in each browser, on whichever page is open. The server keeps and words the events.

import { Refusal, follow } from './api.js';
import { announce, reportAlso } from './notices.js';
import { recall, remember, t } from './session.js';

/** @import {Room} from './types.js' */

/** The rooms in which this tab has shown a seat. Each such tab says when it is freed, whichever hears of it first.
 * @type {Set<string>} */
const seatedHere = new Set();

/** Tells the events that this browser has not told. What came before its first visit is no news.
 * @param {Room} room @param {boolean} boardIsShown Offers and results are then in plain sight. */
export function tellNews({ room, events, you, shared, offer }, boardIsShown) {
  const latest = events.at(-1)?.serial ?? 0;
  const seen = Number(recall(`seen.${room}`) ?? latest);
  const wasSeated = seatedHere.delete(room) || recall(`seated.${room}`) === 'true';
  if (shared && you.length > 0) seatedHere.add(room);
  if (latest !== seen || recall(`seen.${room}`) === null) remember(`seen.${room}`, String(latest));
  if (shared) remember(`seated.${room}`, String(you.length > 0));
  if (wasSeated && you.length === 0) reportAlso(t('seat-freed'));
  for (const { serial, kind, own, text } of events.filter(({ serial }) => serial > seen)) {
    // The next event about an offer that has ended says all that there is to say.
    if (kind === 'offered' && (boardIsShown || !offer || serial !== latest)) continue;
    const isInSight = own || you.length !== 1 || (boardIsShown && kind === 'resigned' && serial === latest);
    (isInSight ? announce : reportAlso)(text);
  }
}

/** Away from the board, listens to the game with a friend that "Play" leads to. @param {AbortSignal} signal */
export async function followNews(signal) {
  const room = recall('room');
  const token = recall(`seat.${room}`);
  if (!room || !token || recall(`seated.${room}`) !== 'true') return;
  const done = new AbortController();
  signal.addEventListener('abort', () => done.abort());
  // Following says that this browser is still in the room.
  window.addEventListener('storage', () => recall('room') === room || done.abort(), { signal: done.signal });
  try {
    await follow(
      { room, token },
      done.signal,
      (state) => tellNews(state, false),
      () => {},
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    remember(`seated.${room}`, 'false');
  }
}
