// A game in a link: making one, and the page that it opens.

import { api } from './api.js';
import { Board } from './board.js';
import { button, fill, h } from './dom.js';
import { linkField } from './link.js';
import { address, go } from './navigation.js';
import { openDialog } from './notices.js';
import { MoveList, hands, rulesCard, stage, status } from './panels.js';
import { enter } from './passes.js';
import { load } from './requests.js';
import { reviewAddress } from './review.js';
import { t, setCurrentRules } from './session.js';
import { newGame } from './setup.js';

/** @import {Page, Replay} from './types.js' */

/** @param {Promise<Record<string, string>>} link Its parameters. */
export async function share(link) {
  const url = new URL(address('shared', await link), location.origin + location.pathname).href;
  // Closing the system's sheet without sending is a rejection too.
  const send = () => navigator.share({ url }).catch(() => {});
  const sender = 'share' in navigator && button(t('share-send'), send, { icon: 'share', style: 'primary' });
  openDialog(t('share'), h('div', { class: 'form' }, h('p', {}, t('share-how')), sender, ...linkField(url)));
}

/** Saves nothing until asked to. @type {Page} */
export async function sharedPage(root, params, signal) {
  const body = Object.fromEntries(params);
  /** @type {Replay & {moves: string[]}} */
  const { rules, start, first, moves, board } = await load('links', { body, signal });
  const { outcome, turn } = board;
  const [picture, list] = [new Board(async () => {}), new MoveList()];
  const playOn = async () => go(enter(await api('links/play', { body, signal })));
  const study = outcome
    ? reviewAddress({ rules, start, moves, board })
    : address('analysis', { rules: rules.flags, position: start, moves: moves.join(' ') });
  const challenge = () => newGame(rules, { start: { rules: rules.flags, position: start, moves }, side: turn });
  const panel = h(
    'div',
    { class: 'card panel' },
    status(t('shared'), outcome?.text ?? t('to-move', { name: turn }), outcome ? null : turn),
    hands(board),
    !outcome && h('p', { class: 'banner' }, t('shared-how')),
    list.element,
  );
  const next = h(
    'div',
    { class: 'next' },
    button(outcome ? t('shared-keep') : t('shared-play'), playOn, { icon: 'play', style: 'primary wide' }),
    button(outcome ? t('review') : t('analyse'), () => go(study), { icon: 'chart' }),
    !outcome && button(t('shared-computer'), challenge, { icon: 'plus' }),
  );
  fill(root, stage([picture.element], [panel, next], [rulesCard(rules)]));
  picture.show(rules, board, { active: false });
  list.show(first, moves, moves.length);
  setCurrentRules(rules);
}
