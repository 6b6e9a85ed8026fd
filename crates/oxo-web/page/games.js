// The saved games, newest first.

import { api } from './api.js';
import { button, fill, h } from './dom.js';
import { PLAYERS, of, stoneIcon, thumbnail } from './drawing.js';
import { announce, confirmFirst, report } from './notices.js';
import { address, session, t } from './session.js';
import { enter } from './setup.js';

/** @import {Page, Pass, SavedGame} from './types.js' */

/** @param {SavedGame} game */
function entry({ id, started, rules, players, start, moves, board }) {
  const { outcome } = board;
  const date = new Date(started).toLocaleString(session.language, { dateStyle: 'medium', timeStyle: 'short' });
  const result = !outcome
    ? t('unfinished')
    : outcome.result === 'draw'
      ? t('draw')
      : t('wins', { name: of(players, outcome.result) });
  const resume = async () =>
    (location.hash = enter(/** @type {Pass} */ (await api(`games/${id}/resume`, { method: 'POST' }))));
  const review = () =>
    (location.hash = address('review', { rules: rules.flags, position: start, moves: moves.join(' ') }));
  const remove = async () => {
    await api(`games/${id}`, { method: 'DELETE' });
    item.remove();
    announce(t('deleted'));
  };
  const item = h(
    'li',
    { class: 'card saved' },
    thumbnail(rules, board.stones),
    h(
      'div',
      { class: 'summary' },
      h('h2', {}, rules.title),
      h(
        'p',
        { class: 'players' },
        ...PLAYERS.map((player) => h('span', {}, stoneIcon(player), h('bdi', {}, of(players, player)))),
      ),
      h('p', {}, h('strong', {}, result), ' ', h('time', { datetime: started }, date)),
    ),
    h(
      'div',
      { class: 'saved-actions' },
      !outcome && button(t('resume'), () => resume().catch(report), { icon: 'play', style: 'primary' }),
      button(t('review'), review, { icon: 'chart' }),
      button(t('delete'), () => confirmFirst(t('delete-question'), t('delete'), () => remove().catch(report)), {
        icon: 'trash',
        style: 'quiet',
        bare: true,
      }),
    ),
  );
  return item;
}

/** @type {Page} */
export async function gamesPage(root, _params, signal) {
  const list = h('ul', { class: 'saved-games' });
  const footer = h('div', { class: 'more' });
  let path = 'games';
  async function load() {
    fill(footer);
    /** @type {{games: SavedGame[], more: boolean}} */
    const { games, more } = await api(path, { signal });
    path = `games/before/${games.at(-1)?.id}`;
    list.append(...games.map(entry));
    fill(
      footer,
      more && button(t('more'), () => load().catch(report)),
      list.childElementCount === 0 && h('p', { class: 'card' }, t('no-games')),
    );
  }
  await load();
  fill(root, h('div', { class: 'sheet' }, h('h1', {}, t('saved-games')), list, footer));
}
