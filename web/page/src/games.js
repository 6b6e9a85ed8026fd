// The saved games, newest first.

import { Refusal, STANDALONE, api } from './api.js';
import { button, fill, h, update } from './dom.js';
import { PLAYERS, of, stoneIcon, thumbnail } from './drawing.js';
import { iosRemark } from './ios.js';
import { address, go, rewrite } from './navigation.js';
import { announce, confirmFirst } from './notices.js';
import { enter } from './passes.js';
import { load } from './requests.js';
import { reviewAddress } from './review.js';
import { session, t } from './session.js';
import { pasteLink } from './share.js';
import { transferButtons } from './transfer.js';

/** @import {Child} from './dom.js' */
/** @import {Page, SavedGame, Unreadable} from './types.js' */

/** @type {Page} */
export const gamesPage = (root, params, signal) => new GamesPage(signal).open(root, Number(params.get('at')));

/** @param {SavedGame} game */
function result({ players, seats, link_side: side, board: { outcome, turn } }) {
  if (!outcome && side) return side === turn ? t('your-turn') : t('waiting-for', { name: of(players, turn) });
  if (!outcome) return `${t('unfinished')} · ${t('to-move', { name: turn })}`;
  if (outcome.result === 'draw') return t('draw');
  const { level } = of(seats, outcome.result);
  const title = session.levels.find(({ name }) => name === level)?.title;
  return t('wins', { name: title ? `${t('computer')} (${title})` : of(players, outcome.result) });
}

/** @param {SavedGame} game */
function summary(game) {
  const { started, date, rules, players } = game;
  // A bare date is read as midnight in UTC, and is that date everywhere.
  const when = new Date(date ?? started).toLocaleString(session.language, {
    dateStyle: 'medium',
    ...(date ? { timeZone: 'UTC' } : { timeStyle: 'short' }),
  });
  const sides = PLAYERS.map((player) => h('span', {}, stoneIcon(player), h('bdi', {}, of(players, player))));
  return h(
    'div',
    { class: 'summary' },
    h('h2', {}, rules.title),
    h('p', { class: 'players' }, ...sides),
    h('p', {}, h('strong', {}, result(game)), ' ', h('time', { datetime: date ?? started }, when)),
  );
}

/** @param {Element | null | undefined} element */
const focus = (element) => element instanceof HTMLElement && element.focus();

class GamesPage {
  #title = h('h1', { tabindex: -1 }, t('saved-games'));
  #list = h('ul', { class: 'saved-games' });
  #footer = h('div', { class: 'more' });
  /** Every game not yet listed has an id below this. Null when there is none. @type {number | null} */
  #before = Infinity;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {HTMLElement} root @param {number} at The game that was opened from here, to come back to; or 0. */
  async open(root, at) {
    do await this.#extend();
    while (this.#before && at > 0 && this.#before > at);
    const head = h(
      'div',
      { class: 'sheet-head' },
      this.#title,
      h(
        'div',
        { class: 'transfer' },
        ...transferButtons(() => go(address('games'))),
        STANDALONE && button(t('link-open'), pasteLink, { icon: 'copy' }),
      ),
    );
    const offline =
      STANDALONE &&
      h('p', { class: 'remark' }, t(navigator.serviceWorker?.controller ? 'offline-ready' : 'offline-unready'));
    fill(root, h('div', { class: 'sheet' }, head, iosRemark(), this.#list, this.#footer, offline));
    const left = this.#list.querySelector(`[data-game="${at}"]`);
    left?.scrollIntoView({ block: 'center' });
    focus(left);
  }

  /** Lists older games, and gives the first of them. */
  async #extend() {
    const path = this.#before === Infinity ? 'games' : `games/before/${this.#before}`;
    /** @type {{games: SavedGame[], unreadable: Unreadable[], next: number | null}} */
    const { games, unreadable, next } = await load(path, { signal: this.#signal });
    const entries = [...games, ...unreadable]
      .sort((a, b) => b.id - a.id)
      .map((game) => ('board' in game ? this.#entry(game) : this.#damaged(game)));
    this.#before = next;
    this.#list.append(...entries);
    this.#drawFooter();
    return entries.at(0);
  }

  #drawFooter() {
    update(
      this.#footer,
      this.#before !== null &&
        button(t('more'), async () => focus((await this.#extend()) ?? this.#list.lastElementChild)),
      !this.#before && this.#list.childElementCount === 0 && h('p', { class: 'card' }, t('no-games')),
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
    const successor = item.nextElementSibling ?? item.previousElementSibling ?? this.#title;
    item.remove();
    this.#drawFooter();
    focus(successor);
    announce(t('deleted'));
  }

  /** @param {SavedGame} game */
  #entry(game) {
    const { id, rules, board, shared_room: shared, link_side: side } = game;
    const resume = async () =>
      this.#leave(id, enter(await api(`games/${id}/resume`, { method: 'POST', signal: this.#signal })));
    return this.#item(
      id,
      [thumbnail(rules, board.stones, board.ordered), summary(game)],
      // A finished game with a friend still has its room, for a rematch.
      board.outcome
        ? (shared || side) && button(t('reopen'), resume, { icon: 'invite' })
        : button(t('resume'), resume, { icon: 'play', style: 'primary' }),
      button(t('review'), () => this.#leave(id, reviewAddress(game)), { icon: 'chart' }),
    );
  }

  /** @param {Unreadable} game */
  #damaged({ id, detail }) {
    const title = h('h2', { class: 'problem' }, t('damaged', { count: id }));
    return this.#item(id, [h('div', { class: 'summary' }, title, h('p', {}, detail))]);
  }

  /** @param {number} id @param {Child[]} parts @param {Child[]} actions */
  #item(id, parts, ...actions) {
    const ask = () => confirmFirst(t('delete-question'), t('delete'), () => this.#delete(id, item));
    const remove = button(t('delete'), ask, { icon: 'trash', style: 'quiet', bare: true });
    /** @type {HTMLElement} */
    const item = h(
      'li',
      { class: 'card saved', 'data-game': id, tabindex: -1 },
      ...parts,
      h('div', { class: 'saved-actions' }, ...actions, remove),
    );
    return item;
  }
}
