// Where a position of an analysis or a review can be taken: to a game, the editor, a picture or a link.

import { STANDALONE, api } from './api.js';
import { saveDiagram } from './diagram.js';
import { button } from './dom.js';
import { address, go, untilLeft } from './navigation.js';
import { reviewAddress } from './review.js';
import { t } from './session.js';
import { newGame } from './setup.js';
import { share } from './share.js';

/** @import {Replay, Start} from './types.js' */
/** @import {Variation} from './variation.js' */

/** @param {Start} origin @param {Variation} place @param {Replay} replay
 * @param {object | null} ending Only a review has it: any resignation or agreement at this place. */
export function positionButtons(origin, place, { rules, board, start }, ending) {
  const line = { ...origin, moves: place.played() };
  const main = { icon: /** @type {const} */ ('play'), style: 'primary wide', enabled: !board.outcome };
  const edit = () => go(address('editor', { rules: rules.flags, position: board.position }));
  const review = () => go(reviewAddress({ rules, start, moves: place.moves }));
  return [
    !ending && button(t('play-from-here'), () => newGame(rules, { start: line, side: board.turn }), main),
    button(t('edit'), edit, { icon: 'edit' }),
    button(t('diagram-save'), () => saveDiagram(origin, place), { icon: 'download' }),
    !ending && button(t('review'), review, { icon: 'chart', enabled: place.moves.length > 0 }),
    STANDALONE &&
      button(t('share'), () => share(api('links/make', { body: { ...line, ...ending }, signal: untilLeft() })), {
        icon: 'share',
      }),
  ];
}
