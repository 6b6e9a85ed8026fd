// What one player proposes and the other must agree to. The server says what became of an offer; nothing is inferred.

import { button, h } from './dom.js';
import { announce, confirmFirst } from './notices.js';
import { t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Offer, Room} from './types.js' */

/** @param {Offer} offer */
const proposal = ({ text, moves }) =>
  moves.length > 0 ? `${text} ${t('offer-undoes', { move: moves.join(', ') })}` : text;

/** @param {LiveRoom} live @param {(action: string) => unknown} act */
export function offerBanner(live, act) {
  const { offer } = live.state;
  if (!offer) return null;
  /** @param {string} action @param {string} style */
  const answer = (action, style = '') => live.can(action) && button(t(action), () => act(action), { style });
  const answers = [answer('accept', 'primary'), answer('decline'), answer('withdraw')];
  return h('div', { class: 'banner choices offer' }, h('p', {}, proposal(offer)), ...answers);
}

/** Between two people at one device this ends the game, so it asks first. @param {LiveRoom} live */
export function offerDraw(live) {
  if (live.state.you.length < 2) return live.act('draw');
  return confirmFirst(t('draw-question'), t('draw-agree'), () => live.act('draw'));
}

/** @param {Room} before @param {Room} room */
export function narrateOffer(before, { offer, last_offer: settled }) {
  if (offer && (!before.offer || settled?.serial !== before.last_offer?.serial)) announce(proposal(offer));
}
