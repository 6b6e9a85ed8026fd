// The saved games, newest first.

import { Refusal, api } from './api.js';
import { button, fill, h, update } from './dom.js';
import { PLAYERS, of, stoneIcon, thumbnail } from './drawing.js';
import { address, go, rewrite } from './navigation.js';
import { announce, confirmFirst } from './notices.js';
import { enter } from './passes.js';
import { load } from './requests.js';
import { reviewAddress } from './review.js';
import { session, t } from './session.js';
import { transferButtons } from './transfer.js';

/** @import {Page, SavedGame} from './types.js' */

/** @type {Page} */
export const gamesPage = (root, params, signal) => new GamesPage(signal).open(root, Number(params.get('at')));

/** @param {SavedGame} game */
function summary({ started, rules, players, board: { outcome } }) {
  const date = new Date(started).toLocaleString(session.language, { dateStyle: 'medium', timeStyle: 'short' });
  const result = !outcome
    ? t('unfinished')
    : outcome.result === 'draw'
      ? t('draw')
      : t('wins', { name: of(players, outcome.result) });
  const sides = PLAYERS.map((player) => h('span', {}, stoneIcon(player), h('bdi', {}, of(players, player))));
  return h(
    'div',
    { class: 'summary' },
    h('h2', {}, rules.title),
    h('p', { class: 'players' }, ...sides),
    h('p', {}, h('strong', {}, result), ' ', h('time', { datetime: started }, date)),
  );
}

/** @param {Element | null | undefined} element */
const focus = (element) => element instanceof HTMLElement && element.focus();

class GamesPage {
  #title = h('h1', { tabindex: -1 }, t('saved-games'));
  #list = h('ul', { class: 'saved-games' });
  #footer = h('div', { class: 'more' });
  /** The id of the oldest game listed. */
  #oldest = Infinity;
  #more = true;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {HTMLElement} root @param {number} at The game that was opened from here, to come back to; or 0. */
  async open(root, at) {
    do await this.#extend();
    while (this.#more && at > 0 && this.#oldest > at);
    const head = h(
      'div',
      { class: 'sheet-head' },
      this.#title,
      transferButtons(() => go(address('games'))),
    );
    fill(root, h('div', { class: 'sheet' }, head, this.#list, this.#footer));
    const left = this.#list.querySelector(`[data-game="${at}"]`);
    left?.scrollIntoView({ block: 'center' });
    focus(left);
  }

  /** Lists older games, and gives the first of them. */
  async #extend() {
    /** @type {{games: SavedGame[], more: boolean}} */
    const { games, more } = await load(this.#oldest < Infinity ? `games/before/${this.#oldest}` : 'games', {
      signal: this.#signal,
    });
    const entries = games.map((game) => this.#entry(game));
    [this.#oldest, this.#more] = [games.at(-1)?.id ?? 0, more];
    this.#list.append(...entries);
    this.#drawFooter();
    return entries.at(0);
  }

  #drawFooter() {
    update(
      this.#footer,
      this.#more && button(t('more'), async () => focus((await this.#extend()) ?? this.#list.lastElementChild)),
      !this.#more && this.#list.childElementCount === 0 && h('p', { class: 'card' }, t('no-games')),
    );
  }

  /** @param {number} id @param {string} hash */
  #leave(id, hash) {
    rewrite(address('games', { at: id }));
    go(hash);
  }

  /** @param {number} id @param {HTMLElement} item */
  async #delete(id, item) {
    await api(`games/${id}`, { method: 'DELETE' }).catch((error) => {
      // Another tab has deleted it, which is as good.
      if (!(error instanceof Refusal && error.code === 'not-found')) throw error;
    });
    const heir = item.nextElementSibling ?? item.previousElementSibling ?? this.#title;
    item.remove();
    this.#drawFooter();
    focus(heir);
    announce(t('deleted'));
  }

  /** @param {SavedGame} game */
  #entry(game) {
    const { id, rules, board } = game;
    const resume = async () =>
      this.#leave(id, enter(await api(`games/${id}/resume`, { method: 'POST', signal: this.#signal })));
    const remove = () => confirmFirst(t('delete-question'), t('delete'), () => this.#delete(id, item));
    const actions = h(
      'div',
      { class: 'saved-actions' },
      !board.outcome && button(t('resume'), resume, { icon: 'play', style: 'primary' }),
      button(t('review'), () => this.#leave(id, reviewAddress(game)), { icon: 'chart' }),
      button(t('delete'), remove, { icon: 'trash', style: 'quiet', bare: true }),
    );
    /** @type {HTMLElement} */
    const item = h(
      'li',
      { class: 'card saved', 'data-game': id, tabindex: -1 },
      thumbnail(rules, board.stones),
      summary(game),
      actions,
    );
    return item;
  }
}
