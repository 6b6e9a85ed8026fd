// What one player proposes and the other must agree to.

import { button, h } from './dom.js';
import { nameOf } from './narration.js';
import { announce } from './notices.js';
import { t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Room} from './types.js' */

/** @param {Room} room @param {NonNullable<Room['offer']>} offer */
const proposal = (room, { kind, by }) => t(`offer-${kind}`, { name: nameOf(room, by) });

/** @param {LiveRoom} live */
export function offerBanner(live) {
  const { offer } = live.state;
  /** @param {string} action @param {string} style */
  const answer = (action, style = '') => live.can(action) && button(t(action), () => live.act(action), { style });
  return (
    offer &&
    h(
      'div',
      { class: 'banner choices offer' },
      h('p', {}, proposal(live.state, offer)),
      answer('accept', 'primary'),
      answer('decline'),
    )
  );
}

/** @param {Room} before @param {Room} room */
export function narrateOffers(before, room) {
  if (room.offer && !before.offer) announce(proposal(room, room.offer));
}
