// The page of a game in progress.

import { STANDALONE } from './api.js';
import { Board } from './board.js';
import { button, fill, h, refill, update } from './dom.js';
import { absence, denyLeaving, hostSeatBanner, invite, noticeSeats, seatBanner } from './invite.js';
import { introduce, nameOf, narrate, situation } from './narration.js';
import { address, go, rewrite } from './navigation.js';
import { tellNews } from './news.js';
import { announce, confirmFirst } from './notices.js';
import { narrateOffer, offerBanner, offerDraw } from './offers.js';
import { MoveList, rulesCard, stage, status } from './panels.js';
import { findPass, findRoom, noPass, setCurrentRoom } from './passes.js';
import { reviewAddress } from './review.js';
import { LiveRoom } from './room.js';
import { Seats } from './seats.js';
import { recall, session, t, setCurrentRules } from './session.js';
import { newGame } from './setup.js';
import { share } from './share.js';
import { soundChange } from './sounds.js';
import { TableCard } from './table.js';

/** @import {Page, Pass, Room} from './types.js' */
/** @typedef {{move: string | null, text: string}} Hint */

/** @type {Page} */
export async function playPage(root, params, signal) {
  const room = encodeURIComponent(params.get('room') ?? (session.host ? await findRoom(signal) : recall('room')) ?? '');
  const invitation = params.get('invitation');
  const { pass, state } = await findPass(room, invitation, signal);
  // A game that is not shared needs the host's rights for its hints and its menu.
  if (!session.host && !state.shared) throw noPass();
  if (state.you.length > 0 || !session.host) setCurrentRoom(room);
  setCurrentRules(state.rules);
  rewrite(address('play', { room, invitation }));
  await new GamePage(pass, state, signal).run(root, params.has('send'));
}

class GamePage {
  #board = new Board((move) => this.#act('move', { move }));
  #moves = new MoveList();
  #status = h('div');
  #tools = h('div', { class: 'tools' });
  #lead = h('div', { class: 'lead' });
  #next = h('div', { class: 'next' });
  #about = h('div');
  /** Has no move while it is being looked for. @type {Hint | null} */
  #hint = null;
  /** Ends the wait for the computer's move. */
  #thought = () => {};
  #live;
  #seats;
  #table;

  /** @param {Pass} pass @param {Room} state @param {AbortSignal} signal */
  constructor(pass, state, signal) {
    this.#live = new LiveRoom(pass, state, signal, (before) => this.#changed(before));
    this.#seats = new Seats(this.#live);
    this.#table = new TableCard(signal);
  }

  /** @param {HTMLElement} root @param {boolean} hasReplied To a link, just now. */
  async run(root, hasReplied) {
    const room = this.#live.state;
    const panel = h(
      'div',
      { class: 'card panel' },
      this.#seats.element,
      this.#status,
      this.#lead,
      this.#moves.element,
      this.#tools,
    );
    fill(root, stage([this.#board.element], [panel, this.#next], [this.#table.element, this.#about]));
    if (session.host && !room.shared && !room.by_link) this.#table.watch(room.rules.flags);
    introduce(room);
    tellNews(room, true);
    this.#draw();
    if (document.activeElement === root) this.#board.focus();
    await Promise.all([this.#live.follow(), hasReplied && this.#share()]);
  }

  /** @param {Room} before */
  #changed(before) {
    const room = this.#live.state;
    if (room.version !== before.version) this.#hint = null;
    noticeSeats(before, this.#live);
    denyLeaving(this.#live);
    tellNews(room, true);
    [narrateOffer, narrate, soundChange].forEach((tell) => tell(before, room));
    this.#draw();
  }

  #share() {
    return share(this.#live.ask('link'), this.#live.state.by_link);
  }

  /** By link, the friend learns of it only from a new link, so that is offered once it is theirs to answer.
   * @param {string} action @param {object} details */
  async #act(action, details = {}) {
    const { version } = this.#live.state;
    await this.#live.act(action, details);
    const room = this.#live.state;
    if (room.by_link && room.version !== version && !this.#live.can('move')) await this.#share();
  }

  async #askHint() {
    if (this.#hint) return announce(this.#hint.text);
    const wait = { move: null, text: t('hint-working') };
    this.#showHint(wait);
    /** @type {Hint | null} */
    let hint = null;
    try {
      hint = await this.#table.during(this.#live.ask('hint', { method: 'POST', patient: true }));
    } finally {
      // Otherwise the game has moved on.
      if (this.#hint === wait) this.#showHint(hint);
    }
  }

  /** @param {Hint | null} hint */
  #showHint(hint) {
    this.#hint = hint;
    if (hint) announce(hint.text);
    this.#draw();
  }

  #resign() {
    const room = this.#live.state;
    const [side] = room.you;
    const question =
      room.you.length > 1
        ? t('resign-who', { name: nameOf(room, side), player: side })
        : t('resign-question', { player: side });
    confirmFirst(question, t('resign'), () => this.#act('resign'));
  }

  #draw() {
    const room = this.#live.state;
    const { board, rules } = room;
    const [title, detail] = situation(room);
    const result = board.outcome?.result;
    document.title = `${title} · oxo`;
    this.#thought();
    if (room.thinking) this.#table.during(new Promise((resolve) => (this.#thought = () => resolve(null))));
    this.#board.show(rules, board, {
      active: this.#live.can('move'),
      showsUnconfirmed: true,
      pointers: this.#hint?.move ? [this.#hint.move] : [],
    });
    this.#moves.show(room.first, room.moves, room.moves.length);
    this.#seats.draw();
    update(
      this.#status,
      status(
        title,
        detail,
        result === 'draw' ? null : (result ?? board.turn),
        result ? 'over' : room.thinking ? 'thinking' : '',
      ),
      room.warning && h('p', { class: 'banner problem' }, room.warning),
      this.#hint && h('p', { class: 'banner hint' }, this.#hint.text),
      absence(room) && h('p', { class: 'banner problem' }, absence(room)),
      hostSeatBanner(this.#live),
      seatBanner(this.#live) ?? offerBanner(this.#live, (action) => this.#act(action)),
    );
    /** @param {number} count @param {string} words */
    const counted = (count, words) => count > 0 && h('p', { class: 'count' }, words);
    const keys = h('p', { class: 'keys' }, t('keys'));
    const draws = counted(room.draws, t('draws', { count: room.draws }));
    const watchers = counted(room.watchers, t('watchers', { count: room.watchers }));
    refill(this.#about, rulesCard(rules, draws, watchers, keys));
    this.#drawButtons();
  }

  #drawButtons() {
    const live = this.#live;
    const { you, board, offer, by_link: byLink } = live.state;
    const alone = !live.state.shared && !byLink;
    const mustSend = byLink && (!live.can('move') || offer?.by === you[0]);
    /** @param {'hint' | 'resign'} action @param {() => unknown} act */
    const tool = (action, act) => button(t(action), act, { icon: action, enabled: live.can(action) });
    /** @param {'undo' | 'redo'} action */
    const step = (action) =>
      button(t(action), () => live.actInTurn(action), { icon: action, enabled: live.can(action), repeats: alone });
    const review =
      board.outcome && session.host && button(t('review'), () => go(reviewAddress(live.state)), { icon: 'chart' });
    this.#tools.hidden = you.length === 0;
    update(
      this.#tools,
      step('undo'),
      alone && step('redo'),
      alone && tool('hint', () => this.#askHint()),
      button(t('draw-offer'), () => offerDraw(live), { icon: 'draw', enabled: live.can('draw') }),
      tool('resign', () => this.#resign()),
    );
    update(
      this.#lead,
      mustSend && button(t('link-send'), () => this.#share(), { icon: 'share', style: 'primary' }),
      live.can('rematch') &&
        button(t('rematch'), () => this.#act('rematch'), { icon: 'rematch', style: mustSend ? '' : 'primary' }),
      !byLink && review,
    );
    update(
      this.#next,
      byLink && review,
      session.host && button(t('new-game'), () => newGame(live.state.rules), { icon: 'plus' }),
      STANDALONE && !mustSend && button(t('share'), () => this.#share(), { icon: 'share' }),
      session.host && !STANDALONE && button(t('invite'), () => invite(live), { icon: 'invite' }),
    );
  }
}
