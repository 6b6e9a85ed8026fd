// The page that a link opens. A link that only brings a saved game up to date leads straight to that game.

import { api } from './api.js';
import { Board } from './board.js';
import { button, fill, h } from './dom.js';
import { of } from './drawing.js';
import { iosRemark } from './ios.js';
import { address, go } from './navigation.js';
import { announceLastMove, reportAlso } from './notices.js';
import { MoveList, hands, rulesCard, stage, status } from './panels.js';
import { enter } from './passes.js';
import { load } from './requests.js';
import { reviewAddress } from './review.js';
import { recall, setCurrentRules, t } from './session.js';
import { newGame } from './setup.js';

/** @import {OpenedLink, Page, Pass} from './types.js' */

/** @type {Page} */
export async function sharedPage(root, params, signal) {
  // The two that `links/play` adds are for this browser to give, whatever the address holds.
  const body = { ...Object.fromEntries(params), reply: undefined, name: recall('name') ?? '' };
  /** @type {OpenedLink} */
  const link = await load('links', { body, signal });
  /** @param {string} [reply] */
  const keep = async (reply) => {
    /** @type {Pass} */
    const pass = await api('links/play', { body: { ...body, reply }, signal });
    enter(pass);
    await go(address('play', { room: pass.room, send: reply && 1 }), { replace: true });
  };
  const { saved } = link;
  if (!saved || saved.relation === 'unexpected' || saved.relation === 'changed') return show(root, link, keep);
  await keep();
  if (saved.text) reportAlso(saved.text);
}

/** Saves nothing until asked to. @param {HTMLElement} root @param {OpenedLink} link
 * @param {(reply?: string) => Promise<void>} keep */
function show(root, { rules, start, first, moves, board, players, side, draw, saved }, keep) {
  const { outcome, turn } = board;
  const mayReply = !outcome && (side ?? turn) === turn;
  const [picture, list] = [new Board(keep), new MoveList()];
  const study = outcome
    ? reviewAddress({ rules, start, moves, board })
    : address('analysis', { rules: rules.flags, position: start, moves: moves.join(' ') });
  const challenge = () => newGame(rules, { start: { rules: rules.flags, position: start, moves }, side: turn });
  const resume = async () => go(enter(await api(`games/${saved?.id}/resume`, { method: 'POST' })));
  const detail =
    outcome?.text ?? (mayReply ? t('shared-how', { player: turn }) : t('to-move', { name: of(players, turn) }));
  const panel = h(
    'div',
    { class: 'card panel' },
    status(side ? t('versus', { from: players.x, to: players.o }) : t('shared'), detail, outcome ? null : turn),
    saved && h('p', { class: 'banner problem', role: 'alert' }, saved.text),
    draw && draw !== side && h('p', { class: 'banner' }, t('shared-draw', { name: of(players, draw) })),
    h(
      'div',
      { class: 'lead' },
      button(t('shared-keep'), () => keep(), { style: mayReply || saved ? '' : 'primary' }),
      saved && button(t('shared-own'), resume, { style: 'primary' }),
    ),
    hands(board),
    list.element,
  );
  const next = h(
    'div',
    { class: 'next' },
    button(outcome ? t('review') : t('analyse'), () => go(study), { icon: 'chart' }),
    !outcome && button(t('shared-computer'), challenge, { icon: 'plus' }),
  );
  fill(root, stage([picture.element], [panel, next, iosRemark()], [rulesCard(rules)]));
  picture.show(rules, board, { active: mayReply, showsUnconfirmed: true });
  list.show(first, moves, moves.length);
  announceLastMove(board);
  setCurrentRules(rules);
}
